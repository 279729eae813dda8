<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\WordPress;

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Files;

/** A WordPress folder. Nothing here runs its code. */
final class Installation {
	/** What the HTML API calls, in the order in which WordPress loads it. Older releases lack some. */
	private const HELPERS = array( 'compat-utf8', 'compat', 'utf8', 'load', 'plugin', 'formatting', 'functions', 'kses', 'http', 'class-wp-token-map' );

	private function __construct( public readonly string $root ) {
	}

	/** Accepts the folder that holds wp-includes, or a wordpress-develop checkout. */
	public static function at( string $folder ): self {
		foreach ( array( $folder, "$folder/src" ) as $candidate ) {
			$root = '' === $folder ? false : realpath( $candidate );
			if ( false !== $root && is_file( "$root/wp-settings.php" ) && is_dir( "$root/wp-includes" ) ) {
				return new self( $root );
			}
		}
		throw new Failure( "$folder is not a WordPress folder: it must hold wp-settings.php and wp-includes." );
	}

	/** @param string $path Relative to wp-includes. */
	public function included( string $path ): string {
		return "$this->root/wp-includes/$path";
	}

	public function version(): string {
		$source = Files::read( $this->included( 'version.php' ) );
		return 1 === preg_match( '/^\$wp_version\s*=\s*[\'"]([^\'"]+)/m', $source, $found ) ? $found[1] : 'of unknown version';
	}

	/** @return list<string> */
	public function helper_files(): array {
		$files = array_map( fn( string $name ): string => $this->included( "$name.php" ), self::HELPERS );
		return array_values( array_filter( $files, 'is_file' ) );
	}

	/**
	 * The HTML API's files, in the order in which wp-settings.php requires them.
	 *
	 * @return list<string>
	 */
	public function html_api_files(): array {
		preg_match_all( '~^require\b.*[\'"]/(html-api/[\w.-]+)[\'"]~m', Files::read( "$this->root/wp-settings.php" ), $found );
		if ( ! in_array( 'html-api/class-wp-html-decoder.php', $found[1], true ) ) {
			throw new Failure( "WordPress {$this->version()} in $this->root does not load the whole HTML API, which came with 6.6." );
		}
		return array_map( $this->included( ... ), array_values( $found[1] ) );
	}
}
