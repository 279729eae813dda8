<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use PHPUnit\Framework\Assert;
use WpHtmlNative\Tests\Site\Support\TempDir;

/**
 * The WordPress releases under test.
 */
final class Release {
	private const VARIABLES = array(
		'7.1' => 'WP_DIR',
		'7.0' => 'WP_70_DIR',
	);

	/** A data provider. */
	public static function all(): iterable {
		foreach ( self::VARIABLES as $release => $variable ) {
			yield "WordPress $release" => array( $release );
		}
	}

	/** Skips the test if the release is not at hand. */
	public static function folder( string $release ): string {
		$variable = self::VARIABLES[ $release ];
		return getenv( $variable ) ?: Assert::markTestSkipped( "Set $variable to WordPress $release." );
	}

	/** @return list<string> The files whose behaviour is replaced, below wp-includes. */
	public static function replaced_files(): array {
		preg_match_all( '/^7\.1 \w+ (.+)$/m', file_get_contents( dirname( __DIR__, 3 ) . '/data/fingerprints.txt' ), $matches );
		return $matches[1];
	}

	/** A folder like wp-includes, with copies of the HTML API's files alone. */
	public static function copy( string $release = '7.1' ): string {
		$source = self::folder( $release ) . '/wp-includes';
		$copy   = TempDir::create( 'includes' );
		mkdir( "$copy/html-api" );
		foreach ( array( "$source/class-wp-token-map.php", ...glob( "$source/html-api/*.php" ) ) as $file ) {
			copy( $file, $copy . substr( $file, strlen( $source ) ) );
		}
		return $copy;
	}
}
