<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\WordPress;

use WpHtmlNative\Tools\Files;

/** Reads the markup of the block patterns of core and of the installed themes, without running their PHP. */
final class BlockPatterns {
	/** PHP within markup: a tag in a theme's template, or a concatenation in one of core's strings. */
	private const EMBEDDED_PHP = '~<\?php.*?\?>|\' \. \w+\(.*?\) \. \'~s';

	/** @return list<string> */
	public static function of( Installation $wordpress ): array {
		$files = Files::find( $wordpress->included( 'block-patterns' ), 'php' );
		foreach ( Files::children( "$wordpress->root/wp-content/themes" ) as $theme ) {
			array_push( $files, ...Files::find( "$theme/patterns", 'php' ) );
		}

		$patterns = array();
		foreach ( $files as $file ) {
			$source = Files::read( $file );
			$start  = strpos( $source, '<!-- wp:' );
			$end    = strrpos( $source, '-->' );
			if ( false !== $start && false !== $end && $start < $end ) {
				$patterns[] = (string) preg_replace_callback( self::EMBEDDED_PHP, self::printed_text( ... ), substr( $source, $start, $end + 3 - $start ) );
			}
		}
		return $patterns;
	}

	/**
	 * What a piece of a pattern's PHP prints is nearly always its first string.
	 *
	 * @param array<string> $php
	 */
	private static function printed_text( array $php ): string {
		return 1 === preg_match( '~\(\s*\'((?:[^\'\\\\]++|\\\\.)*)\'~s', $php[0], $text )
			? htmlspecialchars( stripslashes( $text[1] ), ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8', false )
			: '';
	}
}
