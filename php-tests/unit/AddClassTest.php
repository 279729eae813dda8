<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tests\Unit\Support\ExposedTagProcessor;

/**
 * add_class() and then get_updated_html(), which has a shortcut of its own. The results are WordPress's.
 */
final class AddClassTest extends TestCase {
	private const FILTER = 'wp_kses_uri_attributes';

	protected function tearDown(): void {
		remove_all_filters( self::FILTER );
	}

	/** @dataProvider tags */
	public function test_names_are_added( string $html, array $names, string $expected ): void {
		foreach ( array( WP_HTML_Tag_Processor::class, ExposedTagProcessor::class ) as $class ) {
			$processor = new $class( "$html<b>" );
			$processor->next_tag();
			array_map( $processor->add_class( ... ), $names );

			$this->assertSame( "$expected<b>", $processor->get_updated_html() );
			$this->assertTrue( $processor->next_token() );
			$this->assertSame( 'B', $processor->get_tag() );
		}
	}

	public static function tags(): iterable {
		yield 'no attribute' => array( '<p id=a>', array( 'b', 'c' ), '<p class="b c" id=a>' );
		yield 'a tidy value' => array( '<p id=a class="a b">', array( 'c', 'd' ), '<p id=a class="a b c d">' );
		yield 'an empty value' => array( '<p class="">', array( 'a' ), '<p class="a">' );
		yield 'no value' => array( '<p class class="b">', array( 'a' ), '<p class="a" class="b">' );
		yield 'a name that is there' => array( '<p class="a b">', array( 'b' ), '<p class="a b">' );
		yield 'a repeated name' => array( '<p class="a b a">', array( 'c' ), '<p class="a b c">' );
		yield 'outer spaces' => array( '<p class=" a ">', array( 'b' ), '<p class="a b">' );
		yield 'another spelling' => array( "<p CLASS = 'a'>", array( 'b' ), '<p class="a b">' );
		yield 'a reference' => array( '<p class="&#97;">', array( 'a', 'b' ), '<p class="a b">' );
		yield 'syntax in the value' => array( '<p class="a>b">', array( 'c' ), '<p class="a&gt;b c">' );
		yield 'syntax in the name' => array( '<p class="a">', array( '"' ), '<p class="a &quot;">' );
		foreach ( array( 61, 62, 63, 64, 65, 127, 128 ) as $length ) {
			$long = str_repeat( 'x', $length );
			yield "$length bytes" => array( "<p class=\"$long\">", array( 'a' ), "<p class=\"$long a\">" );
			yield "a repeat after $length bytes" => array( "<p class=\"a $long a\">", array( 'b' ), "<p class=\"a $long b\">" );
		}
	}

	/** @dataProvider filters */
	public function test_the_filter_runs_once_and_counts( callable $filter, string $expected ): void {
		$processor = new WP_HTML_Tag_Processor( '<p class="a"><b>' );
		$processor->next_tag();
		$processor->add_class( 'b' );
		$calls = 0;
		add_filter(
			self::FILTER,
			static function ( $names ) use ( $filter, $processor, &$calls ) {
				return 1 === ++$calls ? array( ...$names, $filter( $processor ) ) : $names;
			}
		);

		$this->assertSame( $expected, $processor->get_updated_html() );
		$this->assertSame( 1, $calls );
	}

	public static function filters(): iterable {
		yield 'class becomes a URL' => array( static fn() => 'class', '<p class="http://a%20b"><b>' );
		yield 'it reads the tag' => array( static fn( $p ) => $p->get_attribute( 'class' ), '<p class="a b"><b>' );
		yield 'it edits the tag' => array( static fn( $p ) => $p->set_attribute( 'hidden', true ), '<p hidden class="a b"><b>' );
		yield 'it edits the document' => array(
			static fn( $p ) => $p->set_attribute( 'hidden', true ) . $p->get_updated_html(),
			'<p hidden class="a b"><b>',
		);
		yield 'it moves on' => array( static fn( $p ) => $p->next_tag(), '<p class="a"><b class="a b">' );
	}
}
