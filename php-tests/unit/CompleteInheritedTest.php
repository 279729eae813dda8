<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WpHtmlNative\Processor;
use WpHtmlNative\Tests\Unit\Support\ExposedCompleteProcessor;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Release;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * WordPress's methods on WpHtmlNative\Processor, its subclasses, and when the class is there.
 */
final class CompleteInheritedTest extends TestCase {
	/** @dataProvider classes */
	public function test_a_real_tag_is_read_and_edited( string $class ): void {
		$processor = $class::create_fragment( '<b>x</i><IMG SRC=a CLASS="b c" hidden>' );

		$this->assertInstanceOf( $class, $processor );
		$this->assertTrue( $processor->next_tag( array( 'class_name' => 'c' ) ) );
		$this->assertSame( array( 'b', 'c' ), iterator_to_array( $processor->class_list() ) );
		$this->assertTrue( $processor->set_attribute( 'src', '/d' ) && $processor->remove_attribute( 'hidden' ) && $processor->remove_class( 'b' ) );
		$this->assertSame( array( '/d', null ), array( $processor->get_attribute( 'src' ), $processor->get_attribute( 'hidden' ) ) );
		$this->assertSame( '<b>x</i><IMG src="/d" class="c" >', $processor->get_updated_html() );
	}

	/** @dataProvider classes */
	public function test_a_virtual_tag_refuses_edits( string $class ): void {
		$processor = $class::create_fragment( '<table id=a><tr id=b>' );
		$processor->next_tag( 'TBODY' );

		$this->assertNull( $processor->get_attribute( 'id' ) );
		$this->assert_refuses_edits( $processor );
	}

	/** @dataProvider classes */
	public function test_a_clone_is_read_and_refuses_edits( string $class ): void {
		$processor = $class::create_fragment( '<p><b id=a class=c>1<p>2' );
		$processor->next_tag( 'B' );
		$processor->set_attribute( 'id', 'longer' );
		$processor->next_tag( 'B' );

		$this->assertSame( 'longer', $processor->get_attribute( 'id' ) );
		$this->assertTrue( $processor->has_class( 'c' ) );
		$this->assertSame( array( 'c' ), iterator_to_array( $processor->class_list() ) );
		$this->assertSame( array( 'id', 'class' ), $processor->get_attribute_names_with_prefix( '' ) );
		$this->assert_refuses_edits( $processor );
	}

	/** @dataProvider classes */
	public function test_merged_attributes_are_read( string $class ): void {
		$processor = $class::create_full_parser( '<body id=a>x<body id=b class=c><html lang=d>' );

		$this->assertTrue( $processor->next_tag( 'HTML' ) );
		$this->assertSame( 'd', $processor->get_attribute( 'lang' ) );
		$this->assertTrue( $processor->next_tag( array( 'class_name' => 'c' ) ) );
		$this->assertSame( array( 'BODY', 'a' ), array( $processor->get_tag(), $processor->get_attribute( 'id' ) ) );
		$this->assertSame( array( 'id', 'class' ), $processor->get_attribute_names_with_prefix( '' ) );
	}

	/** @dataProvider merged_edits */
	public function test_an_edit_of_a_merged_attribute_holds_in_a_fresh_parse( string $method, array $arguments, string $name, ?string $expected ): void {
		$processor = Processor::create_full_parser( '<body id=a>x<body id=b class="c d" title=e>' );
		$processor->next_tag( 'BODY' );

		$this->assertTrue( $processor->$method( ...$arguments ) );
		$this->assertSame( $expected, $processor->get_attribute( $name ) );
		$fresh = Processor::create_full_parser( $processor->get_updated_html() );
		$fresh->next_tag( 'BODY' );
		$this->assertSame( $expected, $fresh->get_attribute( $name ) );
	}

	public static function merged_edits(): array {
		return array(
			'setting one of the first tag' => array( 'set_attribute', array( 'id', 'new' ), 'id', 'new' ),
			'setting one of a later tag'   => array( 'set_attribute', array( 'title', 'new' ), 'title', 'new' ),
			'removing one of both'         => array( 'remove_attribute', array( 'id' ), 'id', null ),
			'removing one of a later tag'  => array( 'remove_attribute', array( 'title' ), 'title', null ),
			'adding a class'               => array( 'add_class', array( 'f' ), 'class', 'c d f' ),
			'removing a class'             => array( 'remove_class', array( 'c' ), 'class', 'd' ),
		);
	}

	/** @dataProvider classes */
	public function test_edits_land_when_the_walk_is_not_in_source_order( string $class ): void {
		$processor = $class::create_fragment( '<table><tr><td>a</td><i>b</i></table><br>' );
		for ( $number = 1; $processor->next_token(); ) {
			if ( '#text' === $processor->get_token_type() ) {
				$this->assertTrue( $processor->set_modifiable_text( strtoupper( $processor->get_modifiable_text() ) . '<' ) );
			} elseif ( $processor->set_attribute( 'n', (string) $number ) ) {
				++$number;
			}
		}

		$this->assertSame( '<table n="2"><tr n="3"><td n="4">A&lt;</td><i n="1">B&lt;</i></table><br n="5">', $processor->get_updated_html() );
	}

	public function test_an_attribute_edit_that_changes_the_tree_is_followed(): void {
		$processor = Processor::create_fragment( '<table><input type=hidden></table>' );
		$processor->next_tag( 'INPUT' );
		$processor->set_attribute( 'type', 'text' );
		$processor->get_updated_html();

		$this->assertSame( array( 'HTML', 'BODY', 'INPUT' ), $processor->get_breadcrumbs() );
		$this->assertSame( 'TABLE /TABLE', Walk::rest( $processor ) );
	}

	/** @dataProvider classes */
	public function test_bookmarks_are_sought_in_any_order_across_edits( string $class ): void {
		$processor = $class::create_fragment( '<table><tr><td>a</td><i>b</i></table><br>' );
		$places    = array();
		while ( $processor->next_tag() ) {
			if ( 'TBODY' !== $processor->get_tag() ) {
				$this->assertTrue( $processor->set_bookmark( $processor->get_tag() ) );
				$places[ $processor->get_tag() ] = $processor->get_breadcrumbs();
			}
		}
		foreach ( array( 'TD', 'BR', 'TABLE', 'TR', 'I' ) as $name ) {
			$this->assertTrue( $processor->seek( $name ) );
			$this->assertSame( $places[ $name ], $processor->get_breadcrumbs() );
			$processor->add_class( 'seen' );
		}

		$this->assertSame( '"b" /I TABLE TBODY TR TD "a" /TD /TR /TBODY /TABLE BR', Walk::rest( $processor ) );
		$this->assertSame( 5, substr_count( $processor->get_updated_html(), 'class="seen"' ) );
		$this->assertTrue( $processor->release_bookmark( 'I' ) );
		$this->assertFalse( $processor->seek( 'I' ) );
	}

	/** @dataProvider classes */
	public function test_a_copy_goes_its_own_way( string $class ): void {
		$processor = $class::create_fragment( '<p>a<p>b' );
		$processor->select( 'p' );
		$copy = clone $processor;
		$copy->remove_element();

		$this->assertSame( array( '"a" /P P "b" /P', 'P "b" /P' ), array( Walk::rest( $processor ), Walk::rest( $copy ) ) );
		$this->assertSame( array( '<p>a<p>b', '<p>b' ), array( (string) $processor, (string) $copy ) );
	}

	public function test_a_subclass_sees_the_current_document(): void {
		$processor = ExposedCompleteProcessor::create_fragment( '<p>a</p><hr>' );
		$processor->select( 'p' );
		$processor->set_outer_html( '<h1>b</h1>' );

		$this->assertSame( '<h1>b</h1><hr>', $processor->read( 'html' ) );
	}

	public function test_a_subclass_that_overrides_next_token_sees_what_select_passes(): void {
		$prototype = new class( '', Processor::CONSTRUCTOR_UNLOCK_CODE ) extends Processor {
			public int $steps = 0;

			public function next_token(): bool {
				++$this->steps;
				return parent::next_token();
			}
		};
		$processor = $prototype::create_fragment( '<p>a</p><hr class=b>' );

		$this->assertTrue( $processor->select( 'p + .b' ) );
		$this->assertSame( array( 'HR', 4 ), array( $processor->get_tag(), $processor->steps ) );
		$this->assertFalse( $processor->select( 'p + .b' ) );
	}

	/** @dataProvider ways_to_load */
	public function test_it_is_the_same_however_the_classes_became_native( ?string $release ): void {
		$found = Php::evaluate(
			( $release ? self::requiring( $release ) : 'wp_html_native_load();' ) . '
			$p = WpHtmlNative\Processor::create_fragment( "<?a b?><p><b>1<p>2" );
			$p->next_token();
			return array( $p->get_token_type(), $p->select( "p" ), $p->get_token_span(), $p->set_text_content( "<" ), $p->select( "p + p b" ), $p instanceof WP_HTML_Processor );'
		);

		$this->assertSame( array( '#processing-instruction', true, array( 'start' => 7, 'length' => 3 ), false, true, true ), $found );
	}

	public static function ways_to_load(): array {
		return array( ...Release::all(), 'no WordPress' => array( null ) );
	}

	public function test_it_is_absent_unless_the_classes_are_native(): void {
		$exists  = 'return class_exists( WpHtmlNative\Processor::class );';
		$patched = Release::copy();
		file_put_contents( "$patched/html-api/class-wp-html-tag-processor.php", "\nconst PATCHED = 1;\n", FILE_APPEND );

		$this->assertFalse( Php::evaluate( $exists ) );
		$this->assertFalse( Php::evaluate( self::requiring( '7.1' ) . $exists, 'off' ) );
		$this->assertFalse( Php::evaluate( 'require_html_api( ' . var_export( $patched, true ) . " ); $exists" ) );
	}

	public static function classes(): array {
		return array(
			'the class'  => array( Processor::class ),
			'a subclass' => array( ExposedCompleteProcessor::class ),
		);
	}

	private static function requiring( string $release ): string {
		return 'require_html_api( ' . var_export( Release::folder( $release ) . '/wp-includes', true ) . ' );';
	}

	private function assert_refuses_edits( Processor $processor ): void {
		$html = $processor->get_updated_html();

		$this->assertFalse( $processor->set_attribute( 'id', 'x' ) );
		$this->assertFalse( $processor->remove_attribute( 'id' ) );
		$this->assertFalse( $processor->add_class( 'x' ) );
		$this->assertFalse( $processor->remove_class( 'c' ) );
		$this->assertFalse( $processor->set_modifiable_text( 'x' ) );
		$this->assertFalse( $processor->set_bookmark( 'x' ) );
		$this->assertNull( $processor->get_token_span() );
		$this->assertSame( $html, $processor->get_updated_html() );
	}
}
