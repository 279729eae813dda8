<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;
use WpHtmlNative\Tests\Site\Support\TempDir;

require_once __DIR__ . '/Support/autoload.php';

/**
 * Opcache's file cache outlives the pool that wrote it.
 */
final class FileCacheTest extends SiteTestCase {
	/** @dataProvider caches */
	public function test_a_restarted_pool_runs_from_the_cache( string $only ): void {
		$settings = $this->warm_cache( $only );
		$pool     = $this->pool( $settings );

		$this->assert_alternates( $pool, Site::current(), Site::current()->with_mode( 'off' ) );

		$this->class_file( 'processor' )->toggle_in_place();
		$this->assert_serves( $pool, Site::current()->page( Page::Plugin ), Response::PHP );
	}

	/** @dataProvider caches */
	public function test_the_extension_is_removed_and_put_back( string $only ): void {
		$settings = $this->warm_cache( $only );

		$this->assert_serves_every_page( $this->pool_without_extension( $settings ), Site::current(), Response::PHP );
		$this->assert_serves_every_page( $this->pool( $settings ), Site::current(), Response::NATIVE );
	}

	public static function caches(): array {
		return array(
			'behind shared memory' => array( '0' ),
			'files only'           => array( '1' ),
		);
	}

	/** Returns the settings of a cache that a pool with the extension has filled. */
	private function warm_cache( string $only ): array {
		$folder   = TempDir::create( 'file-cache' );
		$settings = array(
			'opcache.file_cache'      => $folder,
			'opcache.file_cache_only' => $only,
		);

		$pool = $this->pool( $settings );
		$this->assert_serves_every_page( $pool, Site::current(), Response::NATIVE );
		$pool->stop();

		$this->assertCount( 1, glob( "$folder/*" . Site::current()->class_file( 'processor' )->path . '.bin' ) );
		return $settings;
	}
}
