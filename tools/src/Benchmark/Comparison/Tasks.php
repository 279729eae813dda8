<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Benchmark\Comparison;

use RuntimeException;
use WP_HTML_Decoder;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;

/** What sites do with the HTML API. */
final class Tasks {
	public static function add_class( string $block ): string {
		$tags = new WP_HTML_Tag_Processor( $block );
		$tags->next_tag();
		$tags->add_class( 'has-global-padding' );
		return $tags->get_updated_html();
	}

	public static function splice( string $block ): string {
		$tags = new Splicer( $block );
		if ( $tags->next_tag() ) {
			$tags->insert_after_tag( '<span aria-hidden="true"></span>' );
		}
		return $tags->get_updated_html();
	}

	/** The loop with which the Interactivity API looks for its directives. */
	public static function scan_directives( string $html ): int {
		$tags  = new WP_HTML_Tag_Processor( $html );
		$found = 0;
		while ( $tags->next_tag( array( 'tag_closers' => 'visit' ) ) ) {
			$found += strlen( (string) $tags->get_tag() );
			if ( ! $tags->is_tag_closer() ) {
				$found += count( $tags->get_attribute_names_with_prefix( 'data-wp-' ) ?? array() );
			}
		}
		return $found;
	}

	public static function count_tokens( string $html ): int {
		return self::walk( new WP_HTML_Tag_Processor( $html ) );
	}

	public static function extract_text( string $html ): string {
		$tokens = new WP_HTML_Tag_Processor( $html );
		$text   = '';
		while ( $tokens->next_token() ) {
			if ( '#text' === $tokens->get_token_type() ) {
				$text .= $tokens->get_modifiable_text();
			}
		}
		return $text;
	}

	public static function rewrite_images( string $html ): string {
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag( 'IMG' ) ) {
			$tags->set_attribute( 'loading', 'lazy' );
		}
		return $tags->get_updated_html();
	}

	/** @return ?int The number of tokens, or null if the parser gave up. */
	public static function walk_page( string $html ): ?int {
		return self::walk_tree( self::made( WP_HTML_Processor::create_full_parser( $html ) ) );
	}

	/** @return ?int The number of tokens, or null if the parser gave up. */
	public static function walk_fragment( string $html ): ?int {
		return self::walk_tree( self::fragment( $html ) );
	}

	public static function normalize( string $html ): ?string {
		return WP_HTML_Processor::normalize( $html );
	}

	public static function decode( string $text ): string {
		return WP_HTML_Decoder::decode_text_node( $text );
	}

	public static function fragment( string $html ): WP_HTML_Processor {
		return self::made( WP_HTML_Processor::create_fragment( $html ) );
	}

	/** The factories return null only for a context or an encoding that they do not support. */
	public static function made( ?WP_HTML_Processor $processor ): WP_HTML_Processor {
		return $processor ?? throw new RuntimeException( 'A factory of WP_HTML_Processor returned null.' );
	}

	/** @return int The number of tokens left. */
	public static function walk( WP_HTML_Tag_Processor $processor ): int {
		$tokens = 0;
		while ( $processor->next_token() ) {
			++$tokens;
		}
		return $tokens;
	}

	private static function walk_tree( WP_HTML_Processor $processor ): ?int {
		$tokens = self::walk( $processor );
		return null === $processor->get_last_error() ? $tokens : null;
	}
}
