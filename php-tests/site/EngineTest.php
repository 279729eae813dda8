<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;

require_once __DIR__ . '/Support/autoload.php';

/**
 * The ways in which hosts run the engine.
 */
final class EngineTest extends SiteTestCase {
	public function test_opcache_off(): void {
		$pool = $this->pool( array( 'opcache.enable' => '0' ) );

		$this->assert_alternates( $pool, Site::current(), Site::old() );
		$this->assertFalse( $this->engine( $pool )['opcache'] );
	}

	/**
	 * @testWith ["function"]
	 *           ["tracing"]
	 */
	public function test_jit( string $kind ): void {
		$off  = Site::current()->with_mode( 'off' );
		$pool = $this->pool(
			array(
				'opcache.jit'                 => $kind,
				'opcache.jit_buffer_size'     => '128M',
				// Low thresholds, so that the plugin's few calls get traced too.
				'opcache.jit_hot_func'        => '2',
				'opcache.jit_hot_loop'        => '2',
				'opcache.jit_hot_return'      => '2',
				'opcache.jit_hot_side_exit'   => '2',
				'opcache.jit_max_root_traces' => '20000',
			)
		);
		$idle = $this->engine( $pool );

		// The plugin's subclasses are compiled over one parent, and then run over the other.
		foreach ( array( Response::NATIVE, Response::PHP, Response::NATIVE ) as $backend ) {
			$site = Response::NATIVE === $backend ? Site::current() : $off;
			for ( $round = 0; $round < 10; $round++ ) {
				$this->assert_serves( $pool, $site->page( Page::Plugin ), $backend );
			}
		}
		$this->assert_alternates( $pool, Site::current(), $off );

		$this->assertTrue( $idle['jit'] );
		$this->assertGreaterThan( $idle['jit_bytes'], $this->engine( $pool )['jit_bytes'] );
	}

	/**
	 * @testWith ["0"]
	 *           ["1"]
	 */
	public function test_xdebug_loaded( string $opcache ): void {
		$pool = $this->pool(
			array(
				'zend_extension' => 'xdebug',
				'xdebug.mode'    => 'develop,coverage',
				'opcache.enable' => $opcache,
			)
		);

		$this->assertEqualsCanonicalizing( array( 'develop', 'coverage' ), $this->engine( $pool )['xdebug'] );
		foreach ( array( Page::Single, Page::Plugin ) as $page ) {
			$this->assert_serves( $pool, Site::current()->page( $page ), Response::NATIVE );
			$this->assert_serves( $pool, Site::old()->page( $page ), Response::PHP );
		}
	}
}
