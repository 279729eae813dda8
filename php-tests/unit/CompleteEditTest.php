<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use TypeError;
use ValueError;
use WpHtmlNative\Processor;
use WpHtmlNative\Tests\Unit\Support\Corpus;
use WpHtmlNative\Tests\Unit\Support\ExposedCompleteProcessor;
use WpHtmlNative\Tests\Unit\Support\TreeDump;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * The methods of WpHtmlNative\Processor that read and edit whole elements. The target is the element with a `t`.
 */
final class CompleteEditTest extends TestCase {
	private const EDITS = array(
		array( 'set_inner_html', '<i>new</i>' ),
		array( 'set_outer_html', '<i>new</i>' ),
		array( 'set_text_content', 'new' ),
		array( 'remove_element' ),
		array( 'insert_adjacent_html', 'beforebegin', '<i>new</i>' ),
		array( 'insert_adjacent_html', 'afterbegin', '<i>new</i>' ),
		array( 'insert_adjacent_html', 'beforeend', '<i>new</i>' ),
		array( 'insert_adjacent_html', 'afterend', '<i>new</i>' ),
	);

	/** @dataProvider reads */
	public function test_an_element_is_read_whole( string $html, string $selector, string $inner, string $outer, string $text ): void {
		$processor = Processor::create_fragment( $html );
		$this->assertTrue( $processor->select( $selector ) );
		$rest = Walk::rest( clone $processor );

		$this->assertSame( array( $inner, $outer, $text ), array( $processor->get_inner_html(), $processor->get_outer_html(), $processor->get_text_content() ) );
		$this->assertSame( $rest, Walk::rest( $processor ) );
	}

	public static function reads(): array {
		return array(
			'as written'        => array( "<DIV a='b'>&#60;<I>x</I><!--c--></DIV >y", 'div', '&#60;<I>x</I><!--c-->', "<DIV a='b'>&#60;<I>x</I><!--c--></DIV >", '<x' ),
			'an implied closer' => array( '<ul><li>a<li>b</ul>', 'li', 'a', '<li>a', 'a' ),
			'never closed'      => array( '<div><p>a', 'div', '<p>a', '<div><p>a', 'a' ),
			'void'              => array( '<BR/>a', 'br', '', '<BR/>', '' ),
			'a script'          => array( '<script>&lt;<b></script>', 'script', '&lt;<b>', '<script>&lt;<b></script>', '&lt;<b>' ),
			'RCDATA'            => array( '<textarea>&lt;</textarea>', 'textarea', '&lt;', '<textarea>&lt;</textarea>', '<' ),
			'CRLF'              => array( "<p>a\r\nb</p>", 'p', "a\r\nb", "<p>a\r\nb</p>", "a\nb" ),
			'Latin-1'           => array( "<p>\xE9</p>", 'p', "\xE9", "<p>\xE9</p>", "\xE9" ),
			'virtual'           => array( '<table><TR><TD>a</table>', 'tbody', '<tr><td>a</td></tr>', '<tbody><tr><td>a</td></tr></tbody>', 'a' ),
			'a clone'           => array( '<p><B ID=a>1<p>2', 'p + p b', '2', '<b id="a">2</b>', '2' ),
			'fostered out of'   => array( '<TABLE>x<TR></TABLE>', 'table', '<tbody><tr></tr></tbody>', '<table><tbody><tr></tr></tbody></table>', '' ),
			'adopted from'      => array( '<B>1<P>2</B>3', 'b', '1', '<b>1</b>', '1' ),
			'adopted, unclosed' => array( '<B>1<P>2<SPAN></B>', 'b', '1', '<b>1</b>', '1' ),
			'a template'        => array( '<div>a<template>b</template></div>', 'div', 'a<template>b</template>', '<div>a<template>b</template></div>', 'a' ),
		);
	}

	public function test_reads_of_other_tokens(): void {
		$processor = Processor::create_fragment( '<p>&lt;</p><!--a-->' );
		$found     = array();
		do {
			$span    = $processor->get_token_span();
			$found[] = array( $processor->get_inner_html(), $processor->get_outer_html(), $processor->get_text_content(), $span?->start, $span?->length );
		} while ( $processor->next_token() );

		$expected = array(
			array( null, null, null, null, null ),
			array( '&lt;', '<p>&lt;</p>', '<', 0, 3 ),
			array( null, '&lt;', '<', 3, 4 ),
			array( null, null, null, 7, 4 ),
			array( null, '<!--a-->', 'a', 11, 8 ),
		);
		$this->assertSame( $expected, $found );
		$this->assertSame( array( null, null ), array( $processor->get_outer_html(), $processor->get_token_span() ) );
	}

	public function test_reads_include_pending_edits(): void {
		$processor = Processor::create_full_parser( "\u{FEFF}<hr><p>a</p>" );
		$processor->select( 'hr' );
		$processor->add_class( 'b' );
		$processor->next_tag();
		$processor->set_attribute( 'id', 'c' );

		$this->assertSame( array( 'start' => 17, 'length' => 10 ), (array) $processor->get_token_span() );
		$processor->add_class( 'd' );
		$this->assertSame( '<p class="d" id="c">a</p>', $processor->get_outer_html() );
		$this->assertStringStartsWith( "\u{FEFF}<hr", $processor->get_updated_html() );
	}

	/** @dataProvider accepted */
	public function test_an_edit_is_made( string $html, array $call, string $expected, ?string $tag, string $rest ): void {
		foreach ( array( Processor::class, ExposedCompleteProcessor::class ) as $class ) {
			$processor = self::at_target( $html, $class );

			$this->assertTrue( self::call( $processor, $call ), (string) $processor->get_refusal_reason() );
			$this->assertNull( $processor->get_refusal_reason() );
			$this->assertSame( array( $tag, $rest, $expected ), array( $processor->get_tag(), Walk::rest( $processor ), $processor->get_updated_html() ) );
		}
	}

	public static function accepted(): array {
		$html = '<p t>a</p><hr>';
		return array(
			'inner'              => array( $html, array( 'set_inner_html', '<br>' ), '<p t><br></p><hr>', 'P', 'BR /P HR' ),
			'outer'              => array( $html, array( 'set_outer_html', '<p t>b</p>c' ), '<p t>b</p>c<hr>', null, 'HR' ),
			'removal'            => array( $html, array( 'remove_element' ), '<hr>', null, 'HR' ),
			'text'               => array( $html, array( 'set_text_content', '</p>&' ), '<p t>&lt;/p&gt;&amp;</p><hr>', 'P', '"</p>&" /P HR' ),
			'no text'            => array( $html, array( 'set_text_content', '' ), '<p t></p><hr>', 'P', '/P HR' ),
			'beforebegin'        => array( $html, array( 'insert_adjacent_html', 'beforebegin', '<br>' ), '<br><p t>a</p><hr>', 'P', '"a" /P HR' ),
			'afterbegin'         => array( $html, array( 'insert_adjacent_html', 'afterBegin', '<br>' ), '<p t><br>a</p><hr>', 'P', 'BR "a" /P HR' ),
			'beforeend'          => array( $html, array( 'insert_adjacent_html', 'BEFOREEND', '<br>' ), '<p t>a<br></p><hr>', 'P', '"a" BR /P HR' ),
			'afterend'           => array( $html, array( 'insert_adjacent_html', 'afterend', '<br>' ), '<p t>a</p><br><hr>', 'P', '"a" /P BR HR' ),
			'a void element'     => array( '<img t>a', array( 'set_outer_html', '<br>' ), '<br>a', null, '"a"' ),
			'the last element'   => array( 'a<img t>', array( 'remove_element' ), 'a', null, '' ),
			'a script'           => array( '<script t>a</script><hr>', array( 'remove_element' ), '<hr>', null, 'HR' ),
			'an implied closer'  => array( '<ul><li t>a<li>b</ul>', array( 'remove_element' ), '<ul><li>b</ul>', null, 'LI "b" /LI /UL' ),
			'a row'              => array( '<table><tbody><tr t></tr></table>', array( 'insert_adjacent_html', 'afterend', '<tr><td></tr>' ), '<table><tbody><tr t></tr><tr><td></tr></table>', 'TR', '/TR TR TD /TD /TR /TBODY /TABLE' ),
			'repairs inside'     => array( '<div t></div>', array( 'set_inner_html', '<b><p></b></p>' ), '<div t><b><p></b></p></div>', 'DIV', 'B /B P B /B /P /DIV' ),
			'a fostered element' => array( '<table><p t>a</p></table>', array( 'set_inner_html', 'b' ), '<table><p t>b</p></table>', 'P', '"b" /P TABLE /TABLE' ),
			'fostered, removed'  => array( '<table><p t>a</p><tr></table>', array( 'remove_element' ), '<table><tr></table>', null, 'TABLE TBODY TR /TR /TBODY /TABLE' ),
			'SVG'                => array( '<svg><g t/></svg>', array( 'set_outer_html', '<path/>' ), '<svg><path/></svg>', null, '/SVG' ),
			'bytes as they are'  => array( "<P T>a</P>\r\n", array( 'set_inner_html', "\xE9\r\n" ), "<P T>\xE9\r\n</P>\r\n", 'P', "\"\xE9\n\" /P \"\n\"" ),
		);
	}

	/** @dataProvider texts */
	public function test_text_reads_back_as_it_was_set( string $tag, string $text ): void {
		$processor = self::at_target( "<$tag t>old</$tag><hr>" );

		$this->assertTrue( $processor->set_text_content( $text ) );
		$this->assertSame( $text, $processor->get_text_content() );
		$this->assertSame( $text, self::at_target( $processor->get_updated_html() )->get_text_content() );
		$this->assertTrue( $processor->select( "$tag + hr" ) );
	}

	public static function texts(): iterable {
		foreach ( array( 'div', 'pre', 'textarea', 'title', 'svg' ) as $tag ) {
			foreach ( array( "</$tag><b>&amp;", "\na", "a\r\nb", "\u{A0}語", "\xE9", '' ) as $number => $text ) {
				yield "$tag $number" => array( $tag, $text );
			}
		}
		yield 'script' => array( 'script', 'a < b && "&amp;"' );
		yield 'style' => array( 'style', 'a > b {}' );
	}

	/** @dataProvider refused */
	public function test_a_refusal_has_a_reason_and_leaves_no_trace( string $html, array $call, string $reason ): void {
		$processor = self::at_target( $html );
		$notices   = did_action( 'doing_it_wrong_run' );

		$this->assertFalse( self::call( $processor, $call ) );
		$this->assertStringContainsString( $reason, $processor->get_refusal_reason() );
		$this->assertSame( Walk::rest( self::at_target( $html ) ), Walk::rest( $processor ) );
		$this->assertSame( array( $html, null, $notices ), array( $processor->get_updated_html(), $processor->get_last_error(), did_action( 'doing_it_wrong_run' ) ) );
	}

	public static function refused(): array {
		$html = '<div><p t>a</p>b</div>c';
		return array(
			'closing the element'   => array( $html, array( 'set_inner_html', '<div>' ), 'would close' ),
			'closing the parent'    => array( $html, array( 'set_outer_html', '</div>' ), 'would close' ),
			'an open element'       => array( $html, array( 'insert_adjacent_html', 'afterend', '<span>' ), 'leave an element open' ),
			'open formatting'       => array( $html, array( 'set_inner_html', '<b>' ), 'another state' ),
			'an open comment'       => array( $html, array( 'insert_adjacent_html', 'beforeend', '<!--' ), 'inside a token' ),
			'joining a reference'   => array( '&am<br t>p;', array( 'remove_element' ), 'run together' ),
			'joining a tag'         => array( '<<br t>script>', array( 'remove_element' ), 'run together' ),
			'a void element'        => array( '<br t>', array( 'set_text_content', 'a' ), 'no children' ),
			'raw text'              => array( '<script t></script>', array( 'insert_adjacent_html', 'afterbegin', 'a' ), 'no children' ),
			'an integration point'  => array( '<svg><desc t></desc></svg>', array( 'set_inner_html', 'a' ), 'integration point' ),
			'text in a table'       => array( '<table t></table>', array( 'set_text_content', 'a' ), 'effect outside' ),
			'fostered out of'       => array( '<table t>a<tr></table>', array( 'remove_element' ), 'effect outside' ),
			'adopted from'          => array( '<b t>1<p>2<span></b>', array( 'remove_element' ), 'effect outside' ),
			'NOSCRIPT'              => array( '<div t></div>', array( 'set_inner_html', '<noscript><p title="</noscript></div>"></p></noscript>' ), 'A browser' ),
			'its own end tag'       => array( '<xmp t></xmp>', array( 'set_text_content', '</xmp>' ), 'cannot be written' ),
		);
	}

	public function test_only_an_opener_from_the_source_is_edited(): void {
		$html      = '<p>a</p><!--b--></p>';
		$processor = Processor::create_fragment( $html );
		foreach ( array( 'not on an opening tag', null, 'not on', 'not on', 'not on', 'no tag of its own', 'not on', 'not on' ) as $reason ) {
			foreach ( null === $reason ? array() : self::EDITS as $call ) {
				$this->assertFalse( self::call( $processor, $call ) );
				$this->assertStringContainsString( $reason, $processor->get_refusal_reason() );
			}
			$processor->next_token();
		}
		$this->assertSame( $html, $processor->get_updated_html() );
	}

	public function test_the_reason_is_that_of_the_last_edit(): void {
		$processor = self::at_target( '<p t></p>' );
		$this->assertNull( $processor->get_refusal_reason() );
		$processor->set_inner_html( '</p>' );
		$this->assertNotNull( $processor->get_refusal_reason() );
		$processor->set_inner_html( 'a' );
		$this->assertNull( $processor->get_refusal_reason() );
	}

	/** @dataProvider bad_calls */
	public function test_a_bad_argument_throws( array $call, string $class, string $message ): void {
		$this->expectException( $class );
		$this->expectExceptionMessage( $message );
		self::call( self::at_target( '<p t>' ), $call );
	}

	public static function bad_calls(): array {
		return array(
			array( array( 'insert_adjacent_html', 'after', 'a' ), ValueError::class, 'Argument #1 ($position) must be "beforebegin"' ),
			array( array( 'insert_adjacent_html', 'afterend', null ), TypeError::class, 'Argument #2 ($html) must be of type string' ),
			array( array( 'insert_adjacent_html', 'afterend' ), TypeError::class, '2 ' ),
			array( array( 'set_outer_html', array() ), TypeError::class, 'must be of type string' ),
			array( array( 'set_text_content', 1 ), TypeError::class, 'must be of type string' ),
			array( array( 'select', null ), TypeError::class, 'must be of type string' ),
		);
	}

	public function test_bookmarks_on_what_is_removed_are_released(): void {
		$processor = Processor::create_fragment( '<hr><div><b>a</b></div><img>' );
		while ( $processor->next_tag() ) {
			$processor->set_bookmark( $processor->get_tag() );
		}
		$processor->seek( 'DIV' );
		$processor->insert_adjacent_html( 'beforebegin', '<br>' );
		$processor->insert_adjacent_html( 'afterbegin', '<br>' );
		$processor->insert_adjacent_html( 'afterend', '<br>' );
		$seek = static fn( string $name ) => $processor->has_bookmark( $name ) && $processor->seek( $name ) ? $processor->get_tag() : null;

		$this->assertSame( array( 'IMG', 'B', 'HR', 'DIV' ), array_map( $seek, array( 'IMG', 'B', 'HR', 'DIV' ) ) );
		$this->assertTrue( $processor->remove_element() );
		$this->assertSame( array( 'IMG', null, 'HR', null ), array_map( $seek, array( 'IMG', 'B', 'HR', 'DIV' ) ) );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Corpus::pages */
	public function test_after_edits_of_a_real_page_the_tree_is_that_of_a_fresh_parse( ?string $file ): void {
		$processor = Processor::create_full_parser( Corpus::read( $file ) );
		$processor->select( 'title' );
		$processor->set_bookmark( 'start' );
		for ( $number = 0, $made = 0; $processor->select( 'p, a, li, td, img, span' ); $number++ ) {
			$processor->add_class( 'seen' );
			$made += (int) self::call( $processor, self::EDITS[ $number % count( self::EDITS ) ] );
		}
		$fresh = Processor::create_full_parser( $processor->get_updated_html() );
		$fresh->select( 'title' );

		$this->assertGreaterThan( $number / 2, $made );
		$this->assertTrue( $processor->seek( 'start' ) );
		$this->assertSame( TreeDump::of( $fresh, $fresh->get_current_depth() ), TreeDump::of( $processor, $processor->get_current_depth() ) );
	}

	public function test_an_edit_may_remove_the_end_tag_of_body(): void {
		$processor = Processor::create_full_parser( '<hr><b></body>x</b>' );
		$processor->select( 'b' );

		$this->assertTrue( $processor->set_inner_html( 'y' ) );
		$this->assertSame( '"y" /B /BODY /HTML', Walk::rest( $processor ) );
	}

	public function test_after_an_edit_of_tag_soup_the_tree_is_that_of_a_fresh_parse(): void {
		$pieces = explode( '|', "<p>|</p>|<b id=a>|</b>|<a>|</a>|<div>|</div>|<table>|</table>|<tr>|<td>|x| |\n|<!--c-->|<li>|<svg>|<br>|<template>|</body>|</html>|<option>|<form>|</form>|<pre>|<span>" );
		$pick   = static fn( array $from ) => $from[ mt_rand( 0, count( $from ) - 1 ) ];
		$made   = 0;
		for ( $seed = 1; $seed <= 5000; $seed++ ) {
			mt_srand( $seed );
			$html      = '<hr>' . implode( array_map( $pick, array_fill( 0, 8, $pieces ) ) );
			$create    = $pick( array( Processor::create_full_parser( ... ), Processor::create_fragment( ... ) ) );
			$call      = $pick( self::EDITS );
			$processor = $create( $html );
			$processor->select( 'hr' );
			$processor->set_bookmark( 'start' );
			$processor->next_tag( array( 'match_offset' => mt_rand( 1, 3 ) ) );
			$made += (int) self::call( $processor, $call );
			$fresh = $create( $processor->get_updated_html() );
			$fresh->select( 'hr' );
			$processor->seek( 'start' );

			// Text on both sides of an edit stays two tokens, so that a walk that has seen one still sees the other.
			$joined = static fn( Processor $walked ) => str_replace( '" "', '', Walk::rest( $walked ) );
			$this->assertSame( $joined( $fresh ), $joined( $processor ), json_encode( array( $seed, $html, $call ) ) );
		}
		$this->assertGreaterThan( 1000, $made );
	}

	public function test_parse_errors_have_their_place(): void {
		$processor = Processor::create_fragment( "<p a a>\r\né&amp <script>&amp </script><!--" );
		$expected  = array(
			array( 'code' => 'duplicate-attribute', 'line' => 1, 'column' => 7, 'offset' => 6 ),
			array( 'code' => 'missing-semicolon-after-character-reference', 'line' => 2, 'column' => 6, 'offset' => 15 ),
			array( 'code' => 'eof-in-comment', 'line' => 2, 'column' => 33, 'offset' => 42 ),
		);

		$this->assertSame( $expected, $processor->get_parse_errors() );
		$this->assertTrue( $processor->next_tag( 'P' ) );
		$this->assertSame( $expected, $processor->get_parse_errors() );
		$processor->remove_attribute( 'a' );
		$this->assertSame( array_column( array_slice( $expected, 1 ), 'code' ), array_column( $processor->get_parse_errors(), 'code' ) );
		$this->assertSame( 'P', $processor->get_tag() );
	}

	public function test_parse_errors_are_the_tokenizers_and_depend_on_the_context(): void {
		$codes = static fn( string ...$arguments ) => array_column( Processor::create_fragment( ...$arguments )->get_parse_errors(), 'code' );

		$this->assertSame( array(), $codes( '<b></i>' ) );
		$this->assertSame( array( 'cdata-in-html-content' ), $codes( '<![CDATA[a]]>' ) );
		$this->assertSame( array(), $codes( '<![CDATA[a]]>', '<svg>' ) );
	}

	public function test_only_a_void_or_foreign_element_may_be_self_closed(): void {
		$errors = Processor::create_fragment( '<div/><br/><svg/>' )->get_parse_errors();

		$this->assertSame( array( 'non-void-html-element-start-tag-with-trailing-solidus' ), array_column( $errors, 'code' ) );
	}

	private static function at_target( string $html, string $class = Processor::class ): Processor {
		$processor = $class::create_fragment( $html );
		self::assertTrue( $processor->select( '[t]' ) );
		return $processor;
	}

	private static function call( Processor $processor, array $call ): bool {
		return $processor->{$call[0]}( ...array_slice( $call, 1 ) );
	}
}
