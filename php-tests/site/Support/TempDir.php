<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use RuntimeException;

/**
 * Private folders that are removed when the run ends.
 */
final class TempDir {
	private static ?string $root = null;
	private static int $count    = 0;

	public static function create( string $purpose ): string {
		self::$root ??= self::create_root();
		return self::make( self::$root . "/$purpose-" . ++self::$count );
	}

	private static function create_root(): string {
		// Short, because the path of a Unix socket is limited to about 100 bytes.
		$root = self::make( realpath( sys_get_temp_dir() ) . '/wphn-' . bin2hex( random_bytes( 4 ) ) );
		Cleanup::at_exit( static fn() => Process::run( array( 'rm', '-rf', $root ) ) );
		return $root;
	}

	private static function make( string $path ): string {
		return mkdir( $path, 0700 ) ? $path : throw new RuntimeException( "Cannot create $path." );
	}
}
