<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

/** A snippet for every public method. A key is the method's name, then anything that tells two uses apart. */
final class Snippets {
	public const TAG_PROCESSOR = 'WP_HTML_Tag_Processor';
	public const PROCESSOR     = 'WP_HTML_Processor';
	public const DECODER       = 'WP_HTML_Decoder';

	private const AT_START   = '$p = CREATE';
	private const AT_COMMENT = '$p = CREATE; while ( $p->next_token() && "#comment" !== $p->get_token_type() )';
	private const AT_TAG     = '$p = CREATE; $p->next_tag()';
	private const AT_TEXT    = self::AT_TAG . '; $p->next_token()';
	private const BOOKMARKED = self::AT_TAG . '; $p->set_bookmark( "a" ); $p->next_tag(); $p->set_bookmark( "b" )';

	/** Under MAX_SEEK_OPS. */
	private const MOST_SEEKS = 900;

	/** @return array<string, array<string, Snippet>> By class. */
	public static function all(): array {
		return array(
			self::TAG_PROCESSOR => self::of_both_processors(),
			self::PROCESSOR     => self::of_html_processor() + self::of_both_processors(),
			self::DECODER       => self::of_decoder(),
		);
	}

	/** @return array<string, Snippet> */
	private static function of_both_processors(): array {
		$edit = '$p->set_attribute( "id", $i & 1 ? "a" : "bc" )';
		return array(
			'__construct'               => new Snippet( '', 'new SUBJECT( $html )' ),
			'next_token'                => self::walk( 'next_token()' ),
			'next_tag'                  => self::walk( 'next_tag()' ),
			'next_tag by name'          => self::walk( 'next_tag( "a" )' ),
			'next_tag by class'         => self::walk( 'next_tag( array( "class_name" => "b" ) )' ),
			'class_list'                => new Snippet( self::AT_TAG, 'iterator_to_array( $p->class_list() )' ),
			'get_doctype_info'          => new Snippet( self::AT_START . '; $p->next_token()', '$p->get_doctype_info()' ),
			'release_bookmark'          => new Snippet( self::AT_TAG, '$p->set_bookmark( "a" ) && $p->release_bookmark( "a" )' ),
			'has_bookmark'              => new Snippet( self::BOOKMARKED, '$p->has_bookmark( "a" )' ),
			'seek'                      => new Snippet( self::BOOKMARKED, '$p->seek( $i & 1 ? "b" : "a" )', self::MOST_SEEKS ),
			'get_updated_html, edited'  => new Snippet( self::AT_TAG, "$edit ? \$p->get_updated_html() : null" ),
			'get_updated_html, classes' => new Snippet( self::AT_TAG, '( $i & 1 ? $p->remove_class( "c" ) : $p->add_class( "c" ) ) ? $p->get_updated_html() : null' ),
			'set_attribute, a URL'      => new Snippet( self::AT_TAG, '$p->set_attribute( "href", "https://example.com/a?b=1&c=2" )' ),
		) + self::repeated(
			self::AT_TAG,
			'change_parsing_namespace( "html" )',
			'paused_at_incomplete_token()',
			'get_namespace()',
			'get_tag()',
			'get_qualified_tag_name()',
			'get_token_type()',
			'get_token_name()',
			'is_tag_closer()',
			'has_self_closing_flag()',
			'has_class( "b" )',
			'get_attribute( "title" )',
			'get_attribute_names_with_prefix( "t" )',
			'get_qualified_attribute_name( "title" )',
			'set_attribute( "title", "Fish & chips" )',
			'remove_attribute( "title" )',
			'add_class( "c" )',
			'remove_class( "a" )',
			'set_bookmark( "a" )',
			'get_updated_html()',
			'__toString()'
		)
			+ self::repeated( self::AT_TEXT, 'get_modifiable_text()', 'set_modifiable_text( "Fish & chips" )', 'subdivide_text_appropriately()' )
			+ self::repeated( self::AT_COMMENT, 'get_comment_type()', 'get_full_comment_text()' );
	}

	/** @return array<string, Snippet> */
	private static function of_html_processor(): array {
		return array(
			'__construct'             => new Snippet( '', 'new SUBJECT( $html, WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE )' ),
			'create_fragment'         => new Snippet( '', 'SUBJECT::create_fragment( $html )' ),
			'create_full_parser'      => new Snippet( '', 'SUBJECT::create_full_parser( $html )' ),
			'get_doctype_info'        => new Snippet( '$p = SUBJECT::create_full_parser( $html ); $p->next_token()', '$p->get_doctype_info()' ),
			'next_tag by breadcrumbs' => self::walk( 'next_tag( array( "breadcrumbs" => array( "p", "a" ) ) )' ),
			// Nothing takes the events that step() queues, and each holds one of 10,000 bookmarks.
			'step'                    => self::walk( 'step()', 5000 ),
			'normalize'               => new Snippet( '', 'SUBJECT::normalize( $html )' ),
			'serialize'               => new Snippet( '', 'CREATE->serialize()' ),
			'serialize_token, text'   => new Snippet( self::AT_TEXT, '$p->serialize_token()' ),
			'is_special'              => new Snippet( '', 'SUBJECT::is_special( "p" )' ),
			'is_void'                 => new Snippet( '', 'SUBJECT::is_void( "img" )' ),
		) + self::repeated(
			self::AT_TAG,
			'get_last_error()',
			'get_unsupported_exception()',
			'get_breadcrumbs()',
			'get_current_depth()',
			'matches_breadcrumbs( array( "body", "p" ) )',
			'expects_closer()',
			'serialize_token()'
		);
	}

	/** @return array<string, Snippet> */
	private static function of_decoder(): array {
		return array(
			'decode'                   => new Snippet( '', 'SUBJECT::decode( "data", $html )' ),
			'decode_text_node'         => new Snippet( '', 'SUBJECT::decode_text_node( $html )' ),
			'decode_attribute'         => new Snippet( '', 'SUBJECT::decode_attribute( $html )' ),
			'attribute_starts_with'    => new Snippet( '$p = substr( SUBJECT::decode_attribute( substr( $html, 0, 100 ) ), 0, 11 )', 'SUBJECT::attribute_starts_with( $html, $p )' ),
			'read_character_reference' => new Snippet( '', 'SUBJECT::read_character_reference( "data", $html, 0, $length )' ),
			'code_point_to_utf8_bytes' => new Snippet( '$p = "\x7F" < $html[0] ? 0x6F22 : ord( $html[0] )', 'SUBJECT::code_point_to_utf8_bytes( $p )' ),
		);
	}

	/** A call that moves on, and starts again with a new processor at the end of the document. */
	private static function walk( string $call, int $most_calls = 1_000_000 ): Snippet {
		return new Snippet( self::AT_START, "\$p->$call || ! ( \$p = CREATE )", $most_calls );
	}

	/**
	 * Calls that can be made again and again on one token.
	 *
	 * @return array<string, Snippet>
	 */
	private static function repeated( string $preparation, string ...$calls ): array {
		$snippets = array();
		foreach ( $calls as $call ) {
			$snippets[ explode( '(', $call )[0] ] = new Snippet( $preparation, "\$p->$call" );
		}
		return $snippets;
	}
}
