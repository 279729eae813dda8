<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\WordPress\Installation;

/** The two workers that a command compares. */
final class Sides {
	/** The options that from() reads, besides --extension. */
	public const OPTIONS = array(
		'mode=RELEASE' => 'Force the extension to behave as this release, as wp_html_native.mode does.',
		'against=DIR'  => "Compare with another WordPress's PHP instead of with the extension.",
	);

	public readonly Worker $pure;
	public readonly Worker $native;

	public function __construct( Backend $pure, Backend $native ) {
		$this->pure   = new Worker( $pure );
		$this->native = new Worker( $native );
	}

	public static function from( Installation $wordpress, Arguments $arguments ): self {
		$against = $arguments->string( 'against' );
		$pure    = Backend::pure( $wordpress );
		$native  = null === $against
			? Backend::native( $wordpress, $arguments->string( 'extension' ), $arguments->string( 'mode' ) )
			: Backend::pure( Installation::at( $against ) );

		return $arguments->has( 'jit' ) ? new self( $pure->with_jit(), $native->with_jit() ) : new self( $pure, $native );
	}

	/** What to call the second side in a report. It is "native" only if it is. */
	public function native_label(): string {
		return $this->native->backend->uses_extension ? 'native' : 'other';
	}

	/** Starts both sides, which proves what they are, and names them. */
	public function describe(): string {
		$pure   = $this->pure->status();
		$native = $this->native->status();
		return sprintf(
			"WordPress %s's PHP against %s, on PHP %s with opcache %s and JIT %s",
			$this->pure->backend->wordpress->version(),
			$native->is_native() ? "the extension as $native->release" : "WordPress {$this->native->backend->wordpress->version()}'s PHP",
			PHP_VERSION,
			$pure->opcache ? 'on' : 'off',
			$pure->jit ? 'on' : 'off'
		);
	}
}
