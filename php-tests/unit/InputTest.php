<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * Awkward input, with the results that WordPress 7.1 gives.
 */
final class InputTest extends TestCase {
	/** @dataProvider documents */
	public function test_a_document_is_read_as_wordpress_reads_it( string $html, string $tokens, string $normal ): void {
		$this->assertSame( $tokens, Walk::rest( WP_HTML_Processor::create_fragment( $html ) ) );
		$this->assertSame( $normal, WP_HTML_Processor::normalize( $html ) );
	}

	public static function documents(): array {
		return array(
			'CRLF and CR'       => array( "<p\r\nid='a\r\nb'>c\r\nd\re", "P \"c\nd\ne\" /P", "<p id=\"a\nb\">c\nd\ne</p>" ),
			'CRLF after PRE'    => array( "<pre>\r\na</pre>", 'PRE "" "a" /PRE', "<pre>\na</pre>" ),
			'a byte order mark' => array( "\u{FEFF}<p>", "\"\u{FEFF}\" P /P", "\u{FEFF}<p></p>" ),
			'upper case'        => array( '<DIV ID=A>&AMP;</Div>', 'DIV "&" /DIV', '<div id="A">&amp;</div>' ),
			'Latin-1'           => array( "<p>caf\xE9", "P \"caf\xE9\" /P", "<p>caf\u{FFFD}</p>" ),
			'IMAGE'             => array( '<image src=a>b', 'IMG "b"', '<img src="a">b' ),
			'IMAGE in SVG'      => array( '<svg><image/></svg>', 'SVG IMAGE /SVG', '<svg><image /></svg>' ),
		);
	}

	/** @dataProvider edits */
	public function test_an_edit_keeps_every_other_byte( string $html, string $expected ): void {
		foreach ( Walk::classes() as list( $class ) ) {
			$processor = Walk::start( $class, $html );
			$processor->next_tag( 'img' );
			$processor->set_attribute( 'alt', 'new' );

			$this->assertSame( $expected, $processor->get_updated_html(), $class );
		}
	}

	public static function edits(): array {
		return array(
			'CRLF'              => array( "a\r\n<img\r\nalt=old\r\n>\r\n", "a\r\n<img\r\nalt=\"new\"\r\n>\r\n" ),
			'a byte order mark' => array( "\u{FEFF}<img>", "\u{FEFF}<img alt=\"new\">" ),
			'upper case'        => array( '<IMG SRC=A ALT=OLD>', '<IMG SRC=A alt="new">' ),
			'not UTF-8'         => array( "\xFF\0<img \xE9=\xC3>\x80", "\xFF\0<img alt=\"new\" \xE9=\xC3>\x80" ),
		);
	}

	public function test_only_the_html_processor_renames_image(): void {
		$this->assertSame( 'IMAGE', Walk::rest( new WP_HTML_Tag_Processor( '<image>' ) ) );
		$this->assertTrue( WP_HTML_Processor::create_fragment( '<image>' )->next_tag( 'IMG' ) );
	}

	/** @dataProvider oddities */
	public function test_an_oddity_of_wordpress_is_kept( string $code ): void {
		$code = 'require_html_api( getenv( "WP_DIR" ) . "/wp-includes" ); function __( $text ) { return $text; } function _doing_it_wrong() {}' . $code;

		$this->assertSame( Php::evaluate( $code, 'off' ), Php::evaluate( $code ) );
	}

	public static function oddities(): array {
		$rest = 'while ( $p->next_token() ) { $seen[] = array( $p->get_token_name(), $p->get_tag(), $p->is_tag_closer(), $p->get_modifiable_text() ); }';
		return array(
			'seeking a bookmark on edited leading text' => array(
				'foreach ( array( "", "a", "longer than before" ) as $text ) {
					foreach ( array( new WP_HTML_Tag_Processor( "old<p>b" ), WP_HTML_Processor::create_fragment( "old<p>b" ) ) as $p ) {
						$seen[] = array( $p->next_token(), $p->set_bookmark( "m" ), $p->set_modifiable_text( $text ), $p->next_token() );
						try {
							$seen[] = @$p->seek( "m" );
							' . $rest . '
							$seen[] = $p->get_updated_html();
						} catch ( Error ) {
							$seen[] = "error";
						}
					}
				}
				return $seen;',
			),
			'an instruction named like a cell, in a row' => array(
				'$p = WP_HTML_Processor::create_fragment( "<table><tr><?TD ?><td>a" );' . $rest . 'return array( $seen, $p->get_last_error() );',
			),
			'seeking near a small MAX_BOOKMARKS' => array(
				'for ( $limit = 6; $limit < 16; $limit++ ) {
					eval( "class Limit$limit extends WP_HTML_Processor { const MAX_BOOKMARKS = $limit; }" );
					$p      = "Limit$limit"::create_fragment( "<div><p><b>a</b><i><u>c</u></i></p></div>" );
					$seen[] = array( $p?->next_tag( "B" ), $p?->set_bookmark( "m" ), $p?->next_tag( "U" ), $p?->get_last_error() );
					if ( $p && null === $p->get_last_error() ) {
						$seen[] = array( $p->seek( "m" ), $p->get_last_error() );
						' . $rest . '
					}
				}
				return $seen;',
			),
		);
	}
}
