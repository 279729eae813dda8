<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

/**
 * One of a site's HTML API files, and the ways in which it changes under a running pool.
 *
 * The patch is a comment: the file gets another fingerprint, and the pages stay the same.
 */
final class ClassFile {
	/** The three classes that are replaced, and one whose behaviour is replaced with them. */
	public const NAMES = array( 'decoder', 'tag-processor', 'open-elements', 'processor' );

	private const PATCH = "// Patched by the host.\n";

	/** Opcache tells versions apart by whole seconds, so each change gets a second of its own. */
	private static int $modified_at = 1_700_000_000;

	public function __construct( public readonly string $path ) {}

	/** Applies the patch, or takes it off again, by writing to the file itself. */
	public function toggle_in_place(): void {
		self::write( $this->path, $this->toggled() );
	}

	/** Does the same by swapping in another file, so that no request reads half of it. */
	public function toggle_atomically(): void {
		self::write( "$this->path.new", $this->toggled() );
		rename( "$this->path.new", $this->path );
	}

	public function restore(): void {
		if ( str_ends_with( (string) file_get_contents( $this->path ), self::PATCH ) ) {
			$this->toggle_atomically();
		}
	}

	private function toggled(): string {
		$code = (string) file_get_contents( $this->path );
		return str_ends_with( $code, self::PATCH ) ? substr( $code, 0, -strlen( self::PATCH ) ) : $code . self::PATCH;
	}

	private static function write( string $path, string $code ): void {
		file_put_contents( $path, $code );
		touch( $path, ++self::$modified_at );
	}
}
