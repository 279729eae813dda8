<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WP_HTML_Decoder;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Release;

/**
 * The native classes look like WordPress's own, and the stubs like the native ones.
 */
final class InterfaceTest extends TestCase {
	/** @dataProvider classes */
	public function test_a_class_has_the_interface_of_wordpress( string $release, string $class, array $settings ): void {
		$arguments   = array( ...$settings, Php::script( 'describe' ), 'wordpress' );
		$environment = array( 'WP_DIR' => Release::folder( $release ) );
		$own         = Php::without_extension( $arguments, $environment )->json();
		$native      = Php::with_extension( $arguments, $environment )->json();

		if ( WP_HTML_Processor::class === $class ) {
			$this->assertSame( 'public ( string $html ): ', $native[ $class ]['set_inner_html()'] ?? null, 'The one addition' );
			unset( $native[ $class ]['set_inner_html()'] );
		}
		$this->assertSame( $own[ $class ], $native[ $class ] );
	}

	public static function classes(): iterable {
		foreach ( Release::all() as $name => list( $release ) ) {
			foreach ( array( WP_HTML_Tag_Processor::class, WP_HTML_Processor::class, WP_HTML_Decoder::class ) as $class ) {
				yield "$name, $class" => array( $release, $class, array() );
			}
			// With a JIT the classes are laid out differently.
			yield "$name, with a JIT buffer" => array( $release, WP_HTML_Processor::class, array( '-d', 'opcache.jit_buffer_size=8M', '-d', 'opcache.jit=tracing' ) );
		}
	}

	public function test_nothing_of_the_extension_shows_among_the_parents(): void {
		$this->assertSame( array(), class_parents( WP_HTML_Tag_Processor::class ) );
		$this->assertSame( array( WP_HTML_Tag_Processor::class ), array_values( class_parents( WP_HTML_Processor::class ) ) );
		$this->assertInstanceOf( \Stringable::class, new WP_HTML_Tag_Processor( '' ) );
	}

	public function test_arguments_can_be_named_and_skipped(): void {
		$processor = WP_HTML_Processor::create_fragment( encoding: 'UTF-8', html: '<p>' );
		$processor->next_tag( query: 'P' );
		$processor->set_attribute( value: 'b', name: 'a' );

		$this->assertSame( '<p a="b">', (string) $processor );
		$this->assertSame( '<', WP_HTML_Decoder::read_character_reference( 'data', '&lt;', match_byte_length: $length ) );
		$this->assertSame( 4, $length );
	}

	public function test_the_stubs_declare_what_the_extension_does(): void {
		$this->assertSame(
			Php::with_extension( array( Php::script( 'describe' ), 'standalone' ) )->json(),
			Php::without_extension( array( Php::script( 'describe' ), 'stubs' ) )->json()
		);
	}
}
