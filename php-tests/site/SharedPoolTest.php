<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;

require_once __DIR__ . '/Support/autoload.php';

/**
 * Sites that share a worker and its opcache each get their own backend.
 */
final class SharedPoolTest extends SiteTestCase {
	public function test_a_known_and_an_unknown_release_alternate(): void {
		$pool = $this->pool();

		$this->assert_alternates( $pool, Site::current(), Site::old() );
		$this->assertTrue( $this->engine( $pool )['opcache'] );
	}

	public function test_an_unknown_release_that_comes_first_says_why_and_spoils_nothing(): void {
		$pool     = $this->pool();
		$response = $this->assert_serves( $pool, Site::old()->page( Page::Plugin ), Response::PHP );

		$this->assertNotEmpty( $response->status()['reason'] );
		$this->assert_alternates( $pool, Site::current(), Site::old() );
	}

	public function test_one_site_turns_the_extension_off(): void {
		$this->assert_alternates( $this->pool(), Site::current(), Site::current()->with_mode( 'off' ) );
	}

	public function test_one_site_turns_the_extension_on_after_another_has_filled_the_cache(): void {
		$pool = $this->pool( array( 'wp_html_native.mode' => 'off' ) );

		$this->assert_serves_every_page( $pool, Site::current(), Response::PHP );
		$this->assert_alternates( $pool, Site::current()->with_mode( 'auto' ), Site::current() );
	}

	public function test_one_site_forces_a_release_on_patched_files(): void {
		$this->class_file( 'tag-processor' )->toggle_in_place();
		$this->class_file( 'processor' )->toggle_in_place();

		$this->assert_alternates( $this->pool(), Site::current()->with_mode( '7.1' ), Site::current() );
	}
}
