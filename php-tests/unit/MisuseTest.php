<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use Closure;
use Error;
use PHPUnit\Framework\TestCase;
use ReflectionClass;
use stdClass;
use TypeError;
use WP_HTML_Processor;
use WP_HTML_Span;
use WP_HTML_Tag_Processor;
use WP_HTML_Text_Replacement;
use WpHtmlNative\Tests\Unit\Support\ExposedProcessor;
use WpHtmlNative\Tests\Unit\Support\ExposedTagProcessor;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * Subclasses that break the rules get a result or a TypeError, and never a crash or a panic.
 */
final class MisuseTest extends TestCase {
	private const HTML       = '<p class=a>one<b>two</b><!--c--></p>';
	private const PROPERTIES = array( 'html', 'parser_state', 'compat_mode', 'comment_type', 'text_node_classification', 'bookmarks', 'lexical_updates', 'seek_count' );

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Walk::classes */
	public function test_a_processor_that_was_never_constructed_is_empty( string $class ): void {
		$processor = ( new ReflectionClass( $class ) )->newInstanceWithoutConstructor();

		$this->assertFalse( $processor->next_tag( 'P' ) );
		$this->assertNull( $processor->get_attribute( 'a' ) );
		$this->assertSame( '', $processor->get_updated_html() );
	}

	public function test_a_constructor_may_set_the_document_itself(): void {
		$processor = new class() extends WP_HTML_Tag_Processor {
			public function __construct() {
				$this->html = '<p>a';
			}
		};

		$this->assertSame( 'P "a"', Walk::rest( $processor ) );
	}

	/** @dataProvider properties */
	public function test_a_property_may_hold_anything_or_be_unset( string $class, string $property ): void {
		$span        = new WP_HTML_Span( 0, 0 );
		$span->start = array();
		$edit        = new WP_HTML_Text_Replacement( 0, 0, '' );
		$edit->text  = new stdClass();
		$far         = new WP_HTML_Text_Replacement( 0, 0, '' );
		$far->start  = INF;

		$values = array( null, true, -1, PHP_INT_MAX, NAN, 1e30, '1e30', '', 'other', WP_HTML_Tag_Processor::STATE_MATCHED_TAG, WP_HTML_Tag_Processor::STATE_COMMENT, new stdClass(), STDIN );
		foreach ( array( 1, null, new stdClass(), $span, $edit, $far ) as $entry ) {
			$values[] = array_fill_keys( array( 0, 'm', '_m', 'class' ), $entry );
		}
		foreach ( $values as $value ) {
			$this->assert_survives( $class, static fn( $processor ) => $processor->write( $property, $value ) );
		}
		$unset = function () use ( $property ): void {
			unset( $this->$property );
		};
		$this->assert_survives( $class, static fn( $processor ) => $processor->inside( $unset ) );
	}

	/** @dataProvider properties */
	public function test_a_property_may_be_a_reference( string $class, string $property ): void {
		$plain     = self::on_paragraph( $class );
		$processor = self::on_paragraph( $class );
		$reference = &$processor->reference( $property );

		$this->assertSame( self::exercise( $plain ), self::exercise( $processor ) );
		$this->assertEquals( $plain->read( $property ), $reference );
	}

	public static function properties(): iterable {
		foreach ( array( ExposedTagProcessor::class, ExposedProcessor::class ) as $class ) {
			foreach ( self::PROPERTIES as $property ) {
				yield "$class, $property" => array( $class, $property );
			}
		}
	}

	public function test_an_edit_of_the_wrong_type_is_a_type_error(): void {
		$processor = self::on_paragraph( ExposedTagProcessor::class );
		$processor->write( 'lexical_updates', array( 'text' ) );

		$this->expectException( TypeError::class );
		$this->expectExceptionMessage( 'WP_HTML_Text_Replacement' );
		$processor->get_updated_html();
	}

	/** @dataProvider spans */
	public function test_edits_and_bookmarks_may_point_anywhere( string $class, int $start, int $length ): void {
		$edits = array( new WP_HTML_Text_Replacement( $start, $length, '<i>' ), new WP_HTML_Text_Replacement( 2, 12, 'x' ) );

		$this->assert_survives( $class, static fn( $processor ) => $processor->write( 'lexical_updates', array( $edits[0] ) ) );
		$this->assert_survives( $class, static fn( $processor ) => $processor->write( 'lexical_updates', $edits ) );
		$this->assert_survives( $class, static fn( $processor ) => $processor->write( 'bookmarks', array_fill_keys( array( 'm', '_m' ), new WP_HTML_Span( $start, $length ) ) ) );
	}

	public static function spans(): iterable {
		$spans = array(
			'before the start'  => array( -5, 3 ),
			'across the start'  => array( -5, 10 ),
			'past the end'      => array( 1000, 3 ),
			'negative length'   => array( 10, -8 ),
			'inside the tag'    => array( 1, 4 ),
			'overlapping'       => array( 8, 12 ),
			'the whole'         => array( 0, PHP_INT_MAX ),
			'largest integers'  => array( PHP_INT_MAX, PHP_INT_MAX ),
			'smallest integers' => array( PHP_INT_MIN, PHP_INT_MIN ),
		);
		foreach ( array( ExposedTagProcessor::class, ExposedProcessor::class ) as $class ) {
			foreach ( $spans as $name => $span ) {
				yield "$class, $name" => array( $class, ...$span );
			}
		}
	}

	/** @dataProvider foreign_classes */
	public function test_the_internal_traits_refuse_a_foreign_class( string $declaration, string $call ): void {
		$message = Php::evaluate(
			"wp_html_native_load(); $declaration
			\$object = ( new ReflectionClass( 'Foreign' ) )->newInstanceWithoutConstructor();
			try { $call; } catch ( Error \$error ) { return \$error->getMessage(); }"
		);

		$this->assertSame( 'The traits of wp_html_native are only for the classes that it declares', $message );
	}

	public static function foreign_classes(): iterable {
		$bodies = array(
			'no properties'    => '',
			'other properties' => 'public int $a = 1; public array $b = array( 2 );',
		);
		$calls  = array(
			'TagProcessorMethods' => array( '$object->next_tag()', 'new Foreign( "<p>" )' ),
			'ProcessorMethods'    => array( '$object->get_breadcrumbs()', 'Foreign::create_full_parser( "<p>" )' ),
		);
		foreach ( $bodies as $name => $body ) {
			foreach ( $calls as $trait => $list ) {
				foreach ( $list as $call ) {
					yield "$name, $call" => array( "class Foreign { use WpHtmlNative\\Internal\\$trait; $body }", $call );
				}
			}
		}
	}

	private static function on_paragraph( string $class ): WP_HTML_Tag_Processor {
		$processor = Walk::start( $class, self::HTML );
		$processor->next_tag();
		$processor->set_bookmark( 'm' );
		return $processor;
	}

	/** @return list<Closure> */
	private static function calls(): array {
		return array(
			static fn( $processor ) => array( $processor->get_token_name(), $processor->get_attribute( 'class' ), $processor->has_class( 'a' ) ),
			static fn( $processor ) => array( $processor->get_modifiable_text(), $processor->get_full_comment_text() ),
			static fn( $processor ) => $processor->add_class( 'b' ) && $processor->set_attribute( 'id', 'c' ),
			static fn( $processor ) => $processor instanceof WP_HTML_Processor && $processor->set_inner_html( '<u>d</u>' ),
			static fn( $processor ) => $processor->get_updated_html(),
			static fn( $processor ) => $processor->next_token() && $processor->set_modifiable_text( 'e' ) && $processor->set_bookmark( 'n' ),
			static fn( $processor ) => $processor->seek( 'm' ),
			Walk::rest( ... ),
		);
	}

	private static function exercise( WP_HTML_Tag_Processor $processor ): array {
		return array_map( static fn( $call ) => $call( $processor ), self::calls() );
	}

	/** Does the damage before each call in turn. A panic would be an Error, which fails the test. */
	private function assert_survives( string $class, Closure $damage ): void {
		foreach ( array_keys( self::calls() ) as $moment ) {
			$processor = self::on_paragraph( $class );
			foreach ( self::calls() as $index => $call ) {
				if ( $index === $moment ) {
					$damage( $processor );
				}
				try {
					$call( $processor );
				} catch ( TypeError $error ) {
					$this->assertStringContainsString( '$lexical_updates', $error->getMessage() );
					$processor->write( 'lexical_updates', array() );
				}
			}
			Walk::rest( $processor );
			$this->assertFalse( $processor->next_tag() );
		}
	}
}
