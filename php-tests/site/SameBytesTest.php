<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;

require_once __DIR__ . '/Support/autoload.php';

/**
 * An unmodified WordPress serves the same bytes on the native classes.
 */
final class SameBytesTest extends SiteTestCase {
	/** @dataProvider pages */
	public function test_a_page_is_the_same_from_a_cold_and_a_warm_opcache( Page $page ): void {
		$request = Site::current()->page( $page );
		$pool    = $this->pool();

		$this->assert_serves( $pool, $request, Response::NATIVE );
		$response = $this->assert_serves( $pool, $request, Response::NATIVE );

		$this->assertSame( '7.1', $response->status()['release'] );
	}

	public static function pages(): iterable {
		foreach ( Page::cases() as $page ) {
			yield $page->name => array( $page );
		}
	}
}
