<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use Closure;

/**
 * Undoes what a run has set up, newest first, when it ends or is interrupted.
 */
final class Cleanup {
	/** @var list<Closure(): void>|null */
	private static ?array $steps = null;

	/** @param Closure(): void $step */
	public static function at_exit( Closure $step ): void {
		if ( null === self::$steps ) {
			register_shutdown_function( self::run( ... ) );
			self::exit_on_signals();
		}
		self::$steps[] = $step;
	}

	private static function run(): void {
		foreach ( array_reverse( self::$steps ?? array() ) as $step ) {
			$step();
		}
	}

	/** A signal's default action would skip the shutdown functions, and leave servers running. */
	private static function exit_on_signals(): void {
		if ( ! extension_loaded( 'pcntl' ) ) {
			return;
		}
		pcntl_async_signals( true );
		foreach ( array( SIGHUP, SIGINT, SIGTERM ) as $signal ) {
			pcntl_signal( $signal, static fn() => exit( 128 + $signal ) );
		}
	}
}
