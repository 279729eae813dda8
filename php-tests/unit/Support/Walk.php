<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use LogicException;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;

/**
 * Makes and walks either kind of processor.
 */
final class Walk {
	private const MAX_TOKENS = 10_000;

	/** A data provider. */
	public static function classes(): iterable {
		foreach ( array( WP_HTML_Tag_Processor::class, WP_HTML_Processor::class, ExposedTagProcessor::class, ExposedProcessor::class ) as $class ) {
			yield $class => array( $class );
		}
	}

	public static function start( string $class, string $html ): WP_HTML_Tag_Processor {
		return is_a( $class, WP_HTML_Processor::class, true ) ? $class::create_fragment( $html ) : new $class( $html );
	}

	/** The remaining tokens, such as `P "text" /P`. */
	public static function rest( WP_HTML_Tag_Processor $processor ): string {
		$tokens = array();
		while ( $processor->next_token() ) {
			$name     = $processor->get_token_name();
			$tokens[] = '#text' === $name ? '"' . $processor->get_modifiable_text() . '"' : ( $processor->is_tag_closer() ? "/$name" : $name );
			if ( count( $tokens ) > self::MAX_TOKENS ) {
				throw new LogicException( 'The walk does not end.' );
			}
		}
		return implode( ' ', $tokens );
	}
}
