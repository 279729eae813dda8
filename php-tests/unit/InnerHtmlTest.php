<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WP_HTML_Processor;
use WpHtmlNative\Tests\Unit\Support\ExposedProcessor;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * WP_HTML_Processor::set_inner_html(), called from PHP.
 */
final class InnerHtmlTest extends TestCase {
	/** @dataProvider outside_cases */
	public function test_an_outside_case_holds( ?array $case ): void {
		if ( null === $case ) {
			$this->markTestSkipped( 'Set INNER_HTML_CASES to a JSON file of cases.' );
		}
		$processor = self::at_target( $case );
		$accepts   = 'accept' === $case['must'];

		$this->assertSame( $accepts, $processor->set_inner_html( $case['replacement'] ) );
		$this->assertNull( $processor->get_last_error() );
		$this->assertSame( $accepts ? $case['updated_html'] : $case['html'], $processor->get_updated_html() );

		$fresh = self::at_target( array( 'html' => $processor->get_updated_html() ) + $case );
		$this->assertSame( Walk::rest( $fresh ), Walk::rest( $processor ) );
	}

	public static function outside_cases(): iterable {
		$file = getenv( 'INNER_HTML_CASES' );
		if ( ! $file ) {
			yield 'INNER_HTML_CASES' => array( null );
			return;
		}
		foreach ( json_decode( file_get_contents( $file ), true, flags: JSON_THROW_ON_ERROR ) as $case ) {
			yield $case['name'] => array( $case );
		}
	}

	/** @dataProvider classes */
	public function test_the_cursor_stays_on_the_opener_and_goes_on_into_the_new_content( string $class ): void {
		$processor = self::on_div( $class, '<div>old<i>er</i></div>after' );

		$this->assertTrue( $processor->set_inner_html( '<p>a<p>b' ) );
		$this->assertSame( array( 'HTML', 'BODY', 'DIV' ), $processor->get_breadcrumbs() );
		$this->assertSame( 'P "a" /P P "b" /P /DIV "after"', Walk::rest( $processor ) );
		$this->assertSame( '<div><p>a<p>b</div>after', $processor->get_updated_html() );
	}

	/** @dataProvider classes */
	public function test_attribute_edits_before_and_after_survive( string $class ): void {
		$processor = self::on_div( $class, '<div id=a title=b>old</div>' );
		$processor->set_attribute( 'id', 'longer' );
		$processor->set_inner_html( 'new' );
		$processor->remove_attribute( 'title' );
		$processor->add_class( 'c' );

		$this->assertSame( '<div class="c" id="longer" >new</div>', $processor->get_updated_html() );
	}

	/** @dataProvider classes */
	public function test_the_last_accepted_call_wins( string $class ): void {
		$processor = self::on_div( $class, '<div>old</div>' );

		$this->assertSame( array( true, true, false ), array_map( $processor->set_inner_html( ... ), array( 'first', '<b>second</b>', '</div>' ) ) );
		$this->assertSame( '<div><b>second</b></div>', $processor->get_updated_html() );
	}

	/** @dataProvider classes */
	public function test_bookmarks_outside_work_and_those_inside_are_released( string $class ): void {
		$processor = $class::create_fragment( '<hr><div><b>old</b></div><img>' );
		while ( $processor->next_tag() ) {
			$processor->set_bookmark( $processor->get_tag() );
		}
		$processor->seek( 'DIV' );

		$this->assertTrue( $processor->set_inner_html( '<i>much longer than before</i>' ) );
		$this->assertFalse( $processor->has_bookmark( 'B' ) );
		foreach ( array( 'IMG', 'HR', 'DIV' ) as $name ) {
			$this->assertTrue( $processor->seek( $name ) );
			$this->assertSame( array( 'HTML', 'BODY', $name ), $processor->get_breadcrumbs() );
		}
	}

	/** @dataProvider classes */
	public function test_the_pending_edit_is_no_attribute( string $class ): void {
		$processor = self::on_div( $class, '<div id=a>old</div>' );
		$processor->set_inner_html( ' b="c"' );

		$this->assertSame( array( 'id' ), $processor->get_attribute_names_with_prefix( '' ) );
		$this->assertNull( $processor->get_attribute( 'b' ) );
	}

	/** @dataProvider classes */
	public function test_a_loop_replaces_the_content_of_each_element( string $class ): void {
		$processor = $class::create_fragment( '<ul><li>a<li><b>b</b><li></ul>' );
		for ( $number = 1; $processor->next_tag( 'LI' ); $number++ ) {
			$processor->set_inner_html( "<i>$number</i>" );
		}

		$this->assertSame( '<ul><li><i>1</i><li><i>2</i><li><i>3</i></ul>', $processor->get_updated_html() );
	}

	/**
	 * @testWith ["</div><div>"]
	 *           ["<!-- open"]
	 *           ["<b>open"]
	 *           ["<body class=a>"]
	 *           ["<table>text</table>"]
	 */
	public function test_a_refusal_leaves_no_trace( string $content ): void {
		$processor = WP_HTML_Processor::create_full_parser( '<div>old</div>after' );
		$processor->next_tag( 'DIV' );
		$notices = did_action( 'doing_it_wrong_run' );

		$this->assertFalse( $processor->set_inner_html( $content ) );
		$this->assertSame( $notices, did_action( 'doing_it_wrong_run' ) );
		$this->assertSame( '"old" /DIV "after" /BODY /HTML', Walk::rest( $processor ) );
		$this->assertNull( $processor->get_last_error() );
		$this->assertSame( '<div>old</div>after', $processor->get_updated_html() );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Release::all */
	public function test_a_subclass_may_declare_its_own_without_types( string $release ): void {
		$found = Php::evaluate(
			'wp_html_native_load();
			class Own extends WP_HTML_Processor {
				public function set_inner_html( $html ) {
					return parent::set_inner_html( strtoupper( $html ) ) ? "done" : "refused";
				}
			}
			$processor = Own::create_fragment( "<p>old</p>" );
			$processor->next_tag();
			return array( $processor->set_inner_html( "new" ), (string) $processor );',
			$release
		);

		$this->assertSame( array( 'done', '<p>NEW</p>' ), $found );
	}

	public static function classes(): array {
		return array(
			'the class'  => array( WP_HTML_Processor::class ),
			'a subclass' => array( ExposedProcessor::class ),
		);
	}

	private static function on_div( string $class, string $html ): WP_HTML_Processor {
		$processor = $class::create_fragment( $html );
		$processor->next_tag( 'DIV' );
		return $processor;
	}

	private static function at_target( array $case ): WP_HTML_Processor {
		$processor = 'document' === $case['mode'] ? WP_HTML_Processor::create_full_parser( $case['html'] ) : WP_HTML_Processor::create_fragment( $case['html'] );
		$cursor    = $case['cursor'] ?? 'opener';
		while ( 'before-first-token' !== $cursor ) {
			self::assertTrue( $processor->next_token(), 'The target is missing.' );
			$is_target = '[t]' === $case['target'] ? null !== $processor->get_attribute( 't' ) : $processor->get_tag() === $case['target'];
			if ( $is_target && $processor->is_tag_closer() === ( 'closer' === $cursor ) ) {
				break;
			}
		}
		return $processor;
	}
}
