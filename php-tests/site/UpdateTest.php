<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\ClassFile;
use WpHtmlNative\Tests\Site\Support\Machine;
use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Reference;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;

require_once __DIR__ . '/Support/autoload.php';

/**
 * WordPress's files change under a running pool.
 */
final class UpdateTest extends SiteTestCase {
	/** @dataProvider class_files */
	public function test_a_file_patched_in_place_means_php_until_it_is_restored( string $name ): void {
		$file    = $this->class_file( $name );
		$request = Site::current()->page( Page::Plugin );
		$pool    = $this->pool();
		$this->assert_serves( $pool, $request, Response::NATIVE );

		$file->toggle_in_place();
		$this->assert_serves( $pool, Site::current()->page( Page::Single ), Response::PHP );
		$response = $this->assert_serves( $pool, $request, Response::PHP );
		$this->assertStringContainsString( basename( $file->path ), $response->status()['reason'] );

		$file->toggle_in_place();
		$this->assert_serves( $pool, $request, Response::NATIVE );
	}

	/** @dataProvider class_files */
	public function test_cached_code_that_is_patched_means_php_when_opcache_ignores_timestamps( string $name ): void {
		$file    = $this->class_file( $name );
		$request = Site::current()->page( Page::Plugin );
		$pool    = $this->pool( array( 'opcache.validate_timestamps' => '0' ) );
		$this->assert_serves( $pool, $request, Response::NATIVE );

		// Either backend is right while the cached code is known and the file on disk is not.
		$file->toggle_in_place();
		$this->assert_right( $request, $pool->get( $request ) );

		$invalidate = Site::current()->script( 'invalidate', array( 'file' => $file->path ) );
		$this->assertTrue( $pool->get( $invalidate )->json()['invalidated'] );
		$this->assert_serves( $pool, $request, Response::PHP );

		// The patch is gone from the disk, but it is what still runs.
		$file->toggle_in_place();
		$this->assertFalse( $pool->get( $request )->status()['active'] );
		$this->assert_right( $request, $pool->get( $request ) );

		$this->assertTrue( $pool->get( $invalidate )->json()['invalidated'] );
		$this->assert_serves( $pool, $request, Response::NATIVE );
	}

	public static function class_files(): iterable {
		foreach ( ClassFile::NAMES as $name ) {
			yield $name => array( $name );
		}
	}

	public function test_a_security_update_lands_file_by_file_in_the_middle_of_traffic(): void {
		$files   = array_map( $this->class_file( ... ), ClassFile::NAMES );
		$request = Site::current()->page( Page::Plugin );
		$pool    = $this->pool( workers: 4 );

		// The update, its rollback, and the update again, with ten requests after each file.
		$changes  = array( ...$files, ...$files, ...array_reverse( $files ) );
		$backends = array();
		foreach ( $pool->traffic( array_fill( 0, 10 * count( $changes ), $request ) ) as $response ) {
			$this->assert_right( $request, $response );
			$backends[] = $response->backend();
			if ( 5 === count( $backends ) % 10 ) {
				array_shift( $changes )->toggle_atomically();
			}
		}

		$this->assertEqualsCanonicalizing( array( Response::NATIVE, Response::PHP ), array_unique( $backends ) );
		$this->assert_serves_every_page( $pool, Site::current(), Response::PHP );
	}

	public function test_a_site_goes_native_when_it_is_updated_to_a_known_release(): void {
		$site = Site::install( Machine::wordpress( 'WP_OLD_DIR' ) );
		$pool = $this->pool();
		$this->assert_alternates( $pool, Site::current(), $site );

		$site->copy_files_from( Machine::wordpress( 'WP_DIR' ) );
		Reference::record( $site );

		$this->assert_serves_every_page( $pool, $site, Response::NATIVE );
	}
}
