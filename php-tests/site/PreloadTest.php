<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site;

use WpHtmlNative\Tests\Site\Support\Machine;
use WpHtmlNative\Tests\Site\Support\Pool;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\SiteTestCase;
use WpHtmlNative\Tests\Site\Support\TempDir;

require_once __DIR__ . '/Support/autoload.php';

/**
 * A preloaded class belongs to every request of the pool, so the extension leaves it alone.
 */
final class PreloadTest extends SiteTestCase {
	/** @dataProvider preloads */
	public function test_the_extension_stands_aside_for_preloaded_classes( string $load, array $names ): void {
		$paths = array_map( static fn( string $name ): string => Site::current()->class_file( $name )->path, $names );

		$this->assert_serves_every_page( $this->pool_preloading( $load, $paths ), Site::current(), Response::PHP );
	}

	public static function preloads(): array {
		$classes = array( 'decoder', 'tag-processor', 'processor' );
		return array(
			'compiled'               => array( 'opcache_compile_file', $classes ),
			'required'               => array( 'require', $classes ),
			'only the Tag Processor' => array( 'require', array( 'tag-processor' ) ),
		);
	}

	public function test_preloading_other_files_leaves_the_site_native(): void {
		$pool = $this->pool_preloading( 'require', array( Site::current()->root . '/wp-includes/class-wp-error.php' ) );

		$this->assert_serves_every_page( $pool, Site::current(), Response::NATIVE );
	}

	private function pool_preloading( string $load, array $paths ): Pool {
		$script = TempDir::create( 'preload' ) . '/preload.php';
		file_put_contents( $script, sprintf( '<?php foreach ( %s as $path ) { %s( $path ); }', var_export( $paths, true ), $load ) );

		$pool = $this->pool( array( 'opcache.preload' => $script ) + ( Machine::is_root() ? array( 'opcache.preload_user' => 'root' ) : array() ) );

		$this->assertSame( array(), array_diff( array_map( 'basename', $paths ), $this->engine( $pool )['preloaded'] ) );
		return $pool;
	}
}
