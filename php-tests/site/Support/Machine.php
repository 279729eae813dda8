<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use RuntimeException;

/**
 * Where this machine keeps what the servers are made of.
 */
final class Machine {
	/** The library under test: the one that WP_HTML_NATIVE_EXTENSION names, else the release build. */
	public static function extension( ?string $path = null ): string {
		$path ??= getenv( 'WP_HTML_NATIVE_EXTENSION' ) ?: dirname( __DIR__, 3 ) . '/target/release/libwp_html_native.so';
		return realpath( $path ) ?: throw new RuntimeException( "There is no extension at $path. Build it with bin/setup." );
	}

	/** The WordPress folder that WP_DIR or WP_OLD_DIR names, else the one that bin/test fetched. */
	public static function wordpress( string $variable ): string {
		$folder = getenv( $variable ) ?: dirname( __DIR__, 3 ) . '/target/wordpress/' . ( 'WP_DIR' === $variable ? '7.1' : '6.8' );
		if ( ! is_file( "$folder/wp-settings.php" ) ) {
			throw new RuntimeException( "Set $variable to a WordPress folder. bin/get-wordpress fetches one." );
		}
		return (string) realpath( $folder );
	}

	/** The first of these programs that is installed. */
	public static function program( string ...$names ): string {
		$folders = array( ...explode( PATH_SEPARATOR, (string) getenv( 'PATH' ) ), '/usr/local/sbin', '/usr/sbin' );
		foreach ( $names as $name ) {
			foreach ( $folders as $folder ) {
				if ( is_executable( "$folder/$name" ) ) {
					return "$folder/$name";
				}
			}
		}
		throw new RuntimeException( "$names[0] is not installed. On Debian, bin/setup --tests installs it." );
	}

	/** Whether PHP has this extension as a library to load, rather than built in or not at all. */
	public static function has_shared_extension( string $name ): bool {
		return is_file( PHP_EXTENSION_DIR . "/$name.so" );
	}

	public static function is_root(): bool {
		return 0 === posix_geteuid();
	}
}
