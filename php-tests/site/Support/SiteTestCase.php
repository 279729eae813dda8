<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use PHPUnit\Framework\TestCase;

/**
 * Starts pools for a test, and checks their pages against those of plain PHP.
 */
abstract class SiteTestCase extends TestCase {
	/** @var list<Pool> */
	private array $pools = array();

	/** @var list<ClassFile> */
	private array $class_files = array();

	protected function assertPostConditions(): void {
		foreach ( $this->pools as $pool ) {
			$this->assertSame( array(), $pool->crashes() );
		}
	}

	protected function tearDown(): void {
		foreach ( $this->pools as $pool ) {
			$pool->stop();
		}
		foreach ( $this->class_files as $file ) {
			$file->restore();
		}
	}

	protected function pool( array $settings = array(), int $workers = 1 ): Pool {
		return $this->pools[] = Pool::with_extension( $settings, $workers );
	}

	protected function pool_without_extension( array $settings = array() ): Pool {
		return $this->pools[] = Pool::without_extension( $settings );
	}

	/** A class file of the 7.1 site, which is put back after the test. */
	protected function class_file( string $name ): ClassFile {
		return $this->class_files[] = Site::current()->class_file( $name );
	}

	/** What the pool's engine says of its own configuration. */
	protected function engine( Pool $pool ): array {
		return $pool->get( Site::current()->script( 'engine' ) )->json();
	}

	protected function assert_right( Request $request, Response $response ): void {
		$fault = Reference::fault( $request, $response );
		$this->assertTrue( null === $fault, (string) $fault );
	}

	protected function assert_serves( Pool $pool, Request $request, string $backend ): Response {
		$response = $pool->get( $request );
		$this->assert_right( $request, $response );
		$this->assertSame( $backend, $response->backend(), "$request->uri: " . json_encode( $response->status() ) );
		return $response;
	}

	protected function assert_serves_every_page( Pool $pool, Site $site, string $backend ): void {
		foreach ( Page::cases() as $page ) {
			$this->assert_serves( $pool, $site->page( $page ), $backend );
		}
	}

	/**
	 * Serves each page from a native site and from ones on their own PHP in turn.
	 */
	protected function assert_alternates( Pool $pool, Site $native, Site ...$stood_aside ): void {
		foreach ( Page::cases() as $page ) {
			foreach ( $stood_aside as $site ) {
				$this->assert_serves( $pool, $native->page( $page ), Response::NATIVE );
				$this->assert_serves( $pool, $site->page( $page ), Response::PHP );
			}
		}
	}
}
