<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;

require_once __DIR__ . '/Support/autoload.php';

/**
 * Running out of memory inside a native call ends the request, not the worker.
 */
final class MemoryLimitTest extends SiteTestCase {
	/**
	 * @testWith ["get_updated_html"]
	 *           ["get_attribute"]
	 *           ["normalize"]
	 *           ["decode_text_node"]
	 */
	public function test_the_same_worker_serves_the_next_request( string $call ): void {
		$request = Site::current()->script( 'exhaust-memory', compact( 'call' ) );
		$pool    = $this->pool();

		// Twice, since a call that was cut short might leave something behind for the next one.
		foreach ( array( Page::Plugin, Page::Single ) as $page ) {
			$exhausted = $pool->get( $request );
			$this->assertSame( 'calling', $exhausted->body );
			$this->assertStringContainsString( 'Fatal error:  Allowed memory size', $exhausted->errors );
			$this->assertSame( Response::NATIVE, $exhausted->backend() );

			$next = $this->assert_serves( $pool, Site::current()->page( $page ), Response::NATIVE );
			$this->assertSame( $exhausted->worker(), $next->worker() );
		}
	}
}
