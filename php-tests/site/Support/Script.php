<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use Closure;
use RuntimeException;

/**
 * The command line of a script whose one argument is a count.
 */
final class Script {
	/**
	 * @param list<string>       $argv
	 * @param Closure(int): bool $run  Says whether it passed.
	 */
	public static function main( array $argv, string $usage, int $default_count, int $minimum, Closure $run ): never {
		$count = filter_var( $argv[1] ?? $default_count, FILTER_VALIDATE_INT );
		if ( count( $argv ) > 2 || false === $count || $count < $minimum ) {
			fwrite( STDERR, $usage );
			exit( in_array( '--help', $argv, true ) ? 0 : 2 );
		}
		try {
			exit( $run( $count ) ? 0 : 1 );
		} catch ( RuntimeException $error ) {
			fwrite( STDERR, basename( $argv[0] ) . ": {$error->getMessage()}\n" );
			exit( 1 );
		}
	}
}
