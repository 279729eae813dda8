<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use WpHtmlNative\Tests\Site\Support\Site;

/**
 * Rewrites a site's three classes so that each public method reports to Recorder when called from outside.
 */
final class Instrumenter {
	/** Leaves out the one method with a reference parameter, which nothing outside the API calls. */
	private const METHOD = '/^\tpublic (?<static>static )?function (?<name>\w+)\([^&\n]*\{\n(?<body>.*?)^\t\}$/ms';

	public static function instrument( Site $site ): void {
		foreach ( array( 'decoder', 'tag-processor', 'processor' ) as $name ) {
			$path = $site->class_file( $name )->path;
			file_put_contents( $path, preg_replace_callback( self::METHOD, self::method( ... ), (string) file_get_contents( $path ) ) );
		}
	}

	/** @param array<int|string, string> $method */
	private static function method( array $method ): string {
		$recorder = '\\' . Recorder::class;
		$target   = '' === $method['static'] ? '$this' : 'static::class';
		$call     = "$recorder::call( $target, __FUNCTION__, func_get_args(), self::{$method['name']}( ... ) )";
		$exit     = preg_match( '/^\s*yield\b/m', $method['body'] ) ? "yield from $call; return;" : "return $call;";

		return substr_replace( $method[0], "if ( ! $recorder::\$inside ) { $exit }", (int) strpos( $method[0], "\n" ), 0 );
	}
}
