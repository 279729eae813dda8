<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use WP_HTML_Processor;

/**
 * The tree that next_token() visits, in the format of html5lib's tests.
 */
final class TreeDump {
	public static function of( WP_HTML_Processor $processor, int $depth = 0 ): string {
		$lines     = array();
		$last_type = null;
		while ( $processor->next_token() ) {
			$type   = '#cdata-section' === $processor->get_token_type() ? '#text' : $processor->get_token_type();
			$indent = '| ' . str_repeat( '  ', $depth );
			$text   = $processor->get_modifiable_text();
			if ( '#tag' === $type ) {
				$is_template = 'TEMPLATE' === $processor->get_tag() && 'html' === $processor->get_namespace();
				$levels      = $is_template ? 2 : 1;
				if ( $processor->is_tag_closer() ) {
					$depth -= $levels;
				} else {
					$lines[] = $indent . self::name( $processor );
					foreach ( array( ...self::attributes( $processor ), ...( $is_template ? array( 'content' ) : array() ), ...( '' === $text ? array() : array( "\"$text\"" ) ) ) as $line ) {
						$lines[] = "$indent  $line";
					}
					$depth += $processor->expects_closer() ? $levels : 0;
				}
			} elseif ( '#text' === $type ) {
				$lines[] = ( '#text' === $last_type ? substr( array_pop( $lines ), 0, -1 ) : "$indent\"" ) . "$text\"";
			} else {
				$lines[] = $indent . self::leaf( $processor );
			}
			$last_type = $type;
		}
		return implode( "\n", $lines );
	}

	private static function name( WP_HTML_Processor $processor ): string {
		$namespace = $processor->get_namespace();
		return 'html' === $namespace ? '<' . strtolower( $processor->get_tag() ) . '>' : "<$namespace {$processor->get_qualified_tag_name()}>";
	}

	private static function attributes( WP_HTML_Processor $processor ): array {
		$lines = array();
		foreach ( $processor->get_attribute_names_with_prefix( '' ) ?? array() as $name ) {
			$value               = $processor->get_attribute( (string) $name );
			$qualified           = $processor->get_qualified_attribute_name( (string) $name );
			$lines[ $qualified ] = "$qualified=\"" . ( true === $value ? '' : $value ) . '"';
		}
		ksort( $lines, SORT_STRING );
		return array_values( $lines );
	}

	private static function leaf( WP_HTML_Processor $processor ): string {
		if ( '#processing-instruction' === $processor->get_token_type() ) {
			return "<?{$processor->get_tag()} {$processor->get_modifiable_text()}>";
		}
		$doctype = $processor->get_doctype_info();
		if ( null === $doctype ) {
			return "<!-- {$processor->get_full_comment_text()} -->";
		}
		$is_bare = '' === "$doctype->public_identifier$doctype->system_identifier";
		return "<!DOCTYPE $doctype->name" . ( $is_bare ? '>' : " \"$doctype->public_identifier\" \"$doctype->system_identifier\">" );
	}
}
