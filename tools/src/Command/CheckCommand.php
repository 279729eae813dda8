<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Command;

use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\Cli\Command;
use WpHtmlNative\Tools\Cli\Usage;
use WpHtmlNative\Tools\Differential\Run;
use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Process\Backend;
use WpHtmlNative\Tools\Process\ChildProcess;
use WpHtmlNative\Tools\Process\ExtensionUnavailable;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\WordPress\Corpus;
use WpHtmlNative\Tools\WordPress\Fingerprints;
use WpHtmlNative\Tools\WordPress\Installation;

final class CheckCommand implements Command {
	public function usage(): Usage {
		return new Usage(
			'Say for each WordPress whether the extension takes over, and if not, why.',
			array( 'WORDPRESS_DIR...' ),
			array( 'sequences=N' => 'The length of the differential test on an unknown release. Default: 10000.' ) + Fingerprints::OPTIONS,
			'Names the files that differ from the nearest known release, then runs the differential test with wp_html_native.mode forced '
			. "to that release, to show whether forcing it is safe. This runs PHP files from each folder's wp-includes, so run it as a "
			. "user who may run that site's code. Fails unless the extension takes over everywhere."
		);
	}

	public function run( Arguments $arguments ): bool {
		$sequences    = $arguments->integer( 'sequences', 10_000 );
		$fingerprints = Fingerprints::read( $arguments->string( 'fingerprints' ) );

		$native = 0;
		foreach ( $arguments->operands as $folder ) {
			echo "$folder\n";
			try {
				$native += (int) self::check( Installation::at( $folder ), $arguments->string( 'extension' ), $fingerprints, $sequences );
			} catch ( ExtensionUnavailable $failure ) {
				throw $failure;
			} catch ( Failure $failure ) {
				// One broken site must not hide the others.
				echo "  {$failure->getMessage()}\n";
			}
			echo "\n";
		}

		printf( "The extension takes over in %d of %d.\n", $native, count( $arguments->operands ) );
		return count( $arguments->operands ) === $native;
	}

	private static function check( Installation $wordpress, ?string $extension, Fingerprints $fingerprints, int $sequences ): bool {
		$status = ( new ChildProcess( Backend::native( $wordpress, $extension ) ) )->status;
		if ( $status->is_native() ) {
			echo "  WordPress {$wordpress->version()}: the extension takes over, as $status->release.\n";
			return true;
		}
		echo "  WordPress {$wordpress->version()} keeps its own PHP: {$status->why_not_native()}.\n";

		$nearest     = $fingerprints->nearest_release( $wordpress );
		$differences = $fingerprints->differences( $wordpress, $nearest );
		if ( array() === $differences ) {
			echo "  Its files are listed as $nearest in $fingerprints->file. If they were added after the extension was built, rebuild it.\n";
			return false;
		}
		echo "  The nearest known release is $nearest:\n";
		foreach ( $differences as $path => $hash ) {
			echo "    wp-includes/$path ", null === $hash ? 'is missing' : 'differs', "\n";
		}

		self::try_forcing( $wordpress, Backend::native( $wordpress, $extension, $nearest ), $nearest, $sequences );
		return false;
	}

	private static function try_forcing( Installation $wordpress, Backend $forced, string $release, int $sequences ): void {
		$setting = "wp_html_native.mode=$release";
		$sides   = new Sides( Backend::pure( $wordpress ), $forced );
		try {
			$sides->native->status();
		} catch ( Failure $failure ) {
			echo "  Cannot force $setting. {$failure->getMessage()}\n";
			return;
		}

		echo "  The differential test, with $setting:\n\n";
		$tally = ( new Run( $sides, new Corpus( $wordpress ), 3 ) )->play( 1, $sequences );
		echo $tally->summary(), "\n", 0 === $tally->failed
			? "  No difference was found. Forcing $setting looks safe; read what changed in those files too, as a security fix may touch input that no test makes.\n"
			: "  Do not force $setting: the site would behave differently.\n";
	}
}
