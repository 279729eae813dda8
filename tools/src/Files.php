<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools;

/** File access that fails with a message instead of a warning. */
final class Files {
	/** The path of a file in this project. */
	public static function in_project( string $path ): string {
		return dirname( __DIR__, 2 ) . "/$path";
	}

	public static function read( string $path ): string {
		$contents = is_file( $path ) ? @file_get_contents( $path ) : false;
		return false === $contents ? throw new Failure( "Cannot read $path." ) : $contents;
	}

	/** @param int $flags As for file_put_contents(). */
	public static function write( string $path, string $contents, int $flags = 0 ): void {
		if ( strlen( $contents ) !== @file_put_contents( $path, $contents, $flags ) ) {
			throw new Failure( "Cannot write $path." );
		}
	}

	/** Makes an empty file that the caller must delete. */
	public static function temporary(): string {
		return @tempnam( sys_get_temp_dir(), 'wp-html-native-' ) ?: throw new Failure( 'Cannot make a file in ' . sys_get_temp_dir() . '.' );
	}

	/**
	 * The paths in a folder, sorted, without hidden ones. Empty if there is no such folder.
	 *
	 * @return list<string>
	 */
	public static function children( string $folder ): array {
		$paths = array();
		foreach ( @scandir( $folder ) ?: array() as $name ) {
			if ( '.' !== $name[0] ) {
				$paths[] = "$folder/$name";
			}
		}
		return $paths;
	}

	/**
	 * The files at any depth in a folder that have one of the extensions, sorted.
	 *
	 * @return list<string>
	 */
	public static function find( string $folder, string ...$extensions ): array {
		$found = array();
		foreach ( self::children( $folder ) as $path ) {
			if ( is_dir( $path ) ) {
				array_push( $found, ...self::find( $path, ...$extensions ) );
			} elseif ( in_array( strtolower( pathinfo( $path, PATHINFO_EXTENSION ) ), $extensions, true ) ) {
				$found[] = $path;
			}
		}
		return $found;
	}
}
