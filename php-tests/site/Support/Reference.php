<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use RuntimeException;

/**
 * The right pages: those that a pool without the extension serves.
 */
final class Reference {
	private static ?Pool $pool = null;

	/** @var array<string, array<string, string>> By site, then by address. */
	private static array $bodies = array();

	/** Serves and remembers the site's pages as they are now. */
	public static function record( Site $site ): void {
		// The first visits fill transients and create the navigation menu.
		array_map( static fn( Page $page ): string => self::serve( $site, $page ), Page::cases() );
		foreach ( Page::cases() as $page ) {
			self::$bodies[ $site->root ][ $page->value ] = self::serve( $site, $page );
		}
	}

	/** Says what is wrong with a response to a request for a recorded page, if anything is. */
	public static function fault( Request $request, Response $response ): ?string {
		$expected = self::$bodies[ $request->site->root ][ $request->uri ];
		if ( 200 !== $response->code || '' !== $response->errors ) {
			return "$request->uri gave $response->code and logged: $response->errors";
		}
		if ( $expected === $response->body ) {
			return null;
		}
		$at      = strspn( $expected ^ $response->body, "\0" );
		$excerpt = static fn( string $body ): string => substr( $body, max( 0, $at - 80 ), 200 );
		return "$request->uri differs at byte $at.\nexpected: {$excerpt( $expected )}\n  served: {$excerpt( $response->body )}";
	}

	private static function serve( Site $site, Page $page ): string {
		self::$pool ??= Pool::without_extension();

		$response = self::$pool->get( $site->page( $page ) );
		if ( Response::PHP !== $response->backend() || '' !== $response->errors || ! str_contains( $response->body, $page->landmark() ) ) {
			throw new RuntimeException( "$page->value is broken without the extension ($response->code): $response->errors" );
		}
		return $response->body;
	}
}
