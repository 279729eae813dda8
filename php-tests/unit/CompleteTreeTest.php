<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WpHtmlNative\Processor;
use WpHtmlNative\Tests\Unit\Support\Corpus;
use WpHtmlNative\Tests\Unit\Support\TreeDump;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * The tree that WpHtmlNative\Processor walks.
 */
final class CompleteTreeTest extends TestCase {
	/** @dataProvider html5lib_cases */
	public function test_an_html5lib_case_gives_its_tree( ?string $html, ?string $context = null, string $expected = '' ): void {
		if ( null === $html ) {
			$this->markTestSkipped( 'Set HTML5LIB_TESTS_DIR to a checkout of html5lib-tests.' );
		}
		$processor = null === $context ? Processor::create_full_parser( $html ) : Processor::create_fragment( $html, $context );

		$this->assertSame( $expected, TreeDump::of( $processor ), $html );
		$this->assertNull( $processor->get_last_error() );
	}

	/** All but those that need scripting. */
	public static function html5lib_cases(): iterable {
		$folder = getenv( 'HTML5LIB_TESTS_DIR' );
		if ( ! $folder ) {
			yield 'HTML5LIB_TESTS_DIR' => array( null );
			return;
		}
		foreach ( glob( "$folder/tree-construction/*.dat" ) as $file ) {
			foreach ( array_slice( preg_split( '/(?:^|\n)#data(?=\n)/', file_get_contents( $file ) ), 1 ) as $number => $case ) {
				list( $html, $rest )     = explode( "\n#errors", $case, 2 );
				list( $settings, $tree ) = explode( "\n#document\n", $rest, 2 );
				$context                 = preg_match( '/^#document-fragment\n(.+)/m', $settings, $match ) ? '<' . str_replace( ' ', '><', $match[1] ) . '>' : null;
				if ( ! str_contains( $settings, '#script-on' ) ) {
					$tree  = rtrim( $tree, "\n" );
					$today = self::with_processing_instructions( $html, $tree );
					$name  = basename( $file ) . ' ' . ( $number + 1 ) . ( $today === $tree ? '' : ', now a processing instruction' );
					yield $name => array( substr( $html, 1 ), $context, $today );
				}
			}
		}
	}

	/** Older cases expect a comment where the standard now has a processing instruction, or nothing if that is unfinished. */
	private static function with_processing_instructions( string $html, string $tree ): string {
		if ( preg_match( '/<\?[\w-]*$/D', $html ) ) {
			return preg_replace( '/^\| +<!-- \?[\w-]* -->\n/m', '', $tree );
		}
		return preg_replace( '/<!-- \?(?!xml\s)([a-z][\w-]*+)(?:\s+(.*?))?\?? -->/is', '<?$1 $2>', $tree );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Corpus::pages */
	public function test_a_real_page_is_walked_to_its_end( ?string $file ): void {
		$html      = Corpus::read( $file );
		$processor = Processor::create_full_parser( $html );
		$open      = array();
		$faults    = array();
		$elements  = 0;
		while ( $processor->next_token() ) {
			$name = $processor->get_token_name();
			if ( $processor->is_tag_closer() ) {
				array_pop( $open ) === $name || $faults[] = "/$name";
				continue;
			}
			array( ...$open, $name ) === $processor->get_breadcrumbs() || $faults[] = $name;
			$elements += (int) ( '#tag' === $processor->get_token_type() && ! in_array( 'TEMPLATE', $open, true ) );
			$processor->expects_closer() && $open[] = $name;
		}

		$this->assertSame( array( null, array(), array() ), array( $processor->get_last_error(), $open, $faults ) );
		$this->assertFalse( $processor->paused_at_incomplete_token() );
		$this->assertSame( $html, $processor->get_updated_html() );

		$processor = Processor::create_full_parser( $html );
		while ( $processor->select( '*' ) ) {
			--$elements;
		}
		$this->assertSame( 0, $elements );
	}

	/** @dataProvider fragments */
	public function test_a_fragment_is_parsed_in_its_context( string $context, string $html, string $tokens ): void {
		$this->assertSame( $tokens, Walk::rest( Processor::create_fragment( $html, $context ) ) );
	}

	public static function fragments(): array {
		return array(
			'reopened formatting'   => array( '<body>', '<p><b>1<p>2', 'P B "1" /B /P P B "2" /B /P' ),
			'the adoption agency'   => array( '<body>', '<b>1<p>2</b>3', 'B "1" /B P B "2" /B "3" /P' ),
			'foster parenting'      => array( '<body>', '<table>x<tr>', '"x" TABLE TBODY TR /TR /TBODY /TABLE' ),
			'an unfinished tag'     => array( '<body>', 'a<b c="', '"a"' ),
			'an unfinished comment' => array( '<body>', 'a<!--b', '"a" #comment' ),
			'nothing'               => array( '<body>', '', '' ),
			'a cell in a row'       => array( '<tr>', '<td>a<td>b', 'TD "a" /TD TD "b" /TD' ),
			'a cell in a DIV'       => array( '<div>', '<td>a', '"a"' ),
			'a row in a table'      => array( '<TABLE class=a>', '<tr>', 'TBODY TR /TR /TBODY' ),
			'several, spaced'       => array( "<table>\r\n<tr>", '<td>', 'TD /TD' ),
			'RCDATA'                => array( '<textarea>', '<b>&lt;</textarea>', '"<b><</textarea>"' ),
			'a script'              => array( '<script>', '<b>&lt;', '"<b>&lt;"' ),
			'SVG'                   => array( '<svg><path>', '<a/><![CDATA[<]]>', 'A #cdata-section' ),
			'an integration point'  => array( '<svg><foreignObject>', '<a/>b', 'A "b" /A' ),
			'inside a form'         => array( '<form><div>', '<form>a', '"a"' ),
			'the root'              => array( '<html>', 'a', 'HEAD /HEAD BODY "a" /BODY' ),
		);
	}

	/**
	 * @testWith [""]
	 *           ["tr"]
	 *           ["</tr>"]
	 *           ["<tr"]
	 *           ["<tr>text"]
	 *           ["<!-- a -->"]
	 *           [null]
	 *           [["<tr>"]]
	 */
	public function test_a_context_must_be_opening_tags( mixed $context ): void {
		$this->assertNull( Processor::create_fragment( 'a', $context ) );
	}

	public function test_only_utf8_strings_are_taken(): void {
		$this->assertNull( Processor::create_fragment( 'a', '<body>', 'ISO-8859-1' ) );
		$this->assertNull( Processor::create_full_parser( 'a', 'ISO-8859-1' ) );
		$this->assertNull( Processor::create_fragment( null ) );
		$this->assertNull( Processor::create_full_parser( array() ) );
	}

	public function test_breadcrumbs_start_with_the_root_and_the_context(): void {
		$processor = Processor::create_fragment( '<td><b>', '<table><tr>' );

		$this->assertTrue( $processor->next_tag( array( 'breadcrumbs' => array( 'TR', 'TD', 'B' ) ) ) );
		$this->assertSame( array( 'HTML', 'TR', 'TD', 'B' ), $processor->get_breadcrumbs() );
		$this->assertSame( 4, $processor->get_current_depth() );
	}

	/** @dataProvider documents */
	public function test_a_document_has_its_implied_elements( string $html, string $tokens ): void {
		$this->assertSame( $tokens, Walk::rest( Processor::create_full_parser( $html ) ) );
	}

	public static function documents(): array {
		return array(
			'nothing'           => array( '', 'HTML HEAD /HEAD BODY /BODY /HTML' ),
			'after the end'     => array( '</html><!--a-->b', 'HTML HEAD /HEAD BODY "b" /BODY /HTML #comment' ),
			'frames'            => array( '<frameset><frame>', 'HTML HEAD /HEAD FRAMESET FRAME /FRAMESET /HTML' ),
			'a byte order mark' => array( "\u{FEFF}<!DOCTYPE html>a", 'html HTML HEAD /HEAD BODY "a" /BODY /HTML' ),
			'CRLF and capitals' => array( "<HTML>\r\n<BODY><PRE>\r\na\r\nb\r</PRE>", "HTML HEAD /HEAD BODY PRE \"a\nb\n\" /PRE /BODY /HTML" ),
			'Latin-1'           => array( "<meta charset=latin1><p>\xE9", "HTML HEAD META /HEAD BODY P \"\xE9\" /P /BODY /HTML" ),
		);
	}

	/** @dataProvider normal_forms */
	public function test_normalize_writes_the_final_tree( string $html, string $expected ): void {
		$this->assertSame( $expected, Processor::normalize( $html ) );
		$this->assertSame( $expected, Processor::create_fragment( $html )->serialize() );
		$this->assertSame( $expected, Processor::normalize( $expected ) );
	}

	public static function normal_forms(): array {
		return array(
			'a clone'               => array( '<P><B ID=a>1<p>2', '<p><b id="a">1</b></p><p><b id="a">2</b></p>' ),
			'fostered'              => array( '<table><i>x</i><td>', '<i>x</i><table><tbody><tr><td></td></tr></tbody></table>' ),
			'an unfinished script'  => array( '<script>a<b', '<script>a<b</script>' ),
			'an unfinished comment' => array( '<!--a-', '<!--a-->' ),
			'a closer for BR'       => array( '</br a=b></p>', '<br><p></p>' ),
			'SVG'                   => array( '<svg VIEWBOX=a><clippath></svg>', '<svg viewBox="a"><clipPath></clipPath></svg>' ),
			'a leading newline'     => array( "<pre>\n\na</pre>", "<pre>\n\na</pre>" ),
		);
	}

	public function test_serialize_writes_merged_attributes(): void {
		$processor = Processor::create_full_parser( '<!doctype html><body a=1>x<body a=2 b=3><html c=4>' );

		$this->assertSame( '<!DOCTYPE html><html c="4"><head></head><body a="1" b="3">x</body></html>', $processor->serialize() );
	}
}
