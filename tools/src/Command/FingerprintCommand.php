<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Command;

use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\Cli\Command;
use WpHtmlNative\Tools\Cli\Usage;
use WpHtmlNative\Tools\WordPress\Fingerprints;
use WpHtmlNative\Tools\WordPress\Installation;

final class FingerprintCommand implements Command {
	public function usage(): Usage {
		return new Usage(
			"Add a WordPress's files to those on which the extension takes over.",
			array( 'WORDPRESS_DIR', 'RELEASE' ),
			Fingerprints::OPTIONS,
			'RELEASE, such as 7.1, is the behaviour that these files have. This command only hashes them, and loads no extension: '
			. 'first confirm that behaviour with `differential WORDPRESS_DIR --mode=RELEASE`, and afterwards rebuild.'
		);
	}

	public function run( Arguments $arguments ): bool {
		list( $folder, $release ) = $arguments->operands;

		$fingerprints = Fingerprints::read( $arguments->string( 'fingerprints' ) );
		$lines        = $fingerprints->add( Installation::at( $folder ), $release );
		if ( array() === $lines ) {
			echo "$fingerprints->file already lists these files as $release.\n";
			return true;
		}

		echo implode( "\n", $lines ), "\n\nAdded to $fingerprints->file. Rebuild the extension for it to take effect.\n";
		if ( ! $fingerprints->has_release( $release ) ) {
			echo "$release is a new release: the extension's source must also say how it behaves.\n";
		}
		return true;
	}
}
