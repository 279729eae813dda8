<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Differential;

use WP_HTML_Processor;
use WP_HTML_Span;
use WP_HTML_Text_Replacement;

/**
 * Does with the protected members what real subclasses do.
 *
 * @phpstan-require-extends \WP_HTML_Tag_Processor
 */
trait ProtectedAccess {
	/** Reads a property that holds no objects. */
	public function read( string $property ): mixed {
		return $this->$property;
	}

	/** @return array<array-key, array{string, int, int}> */
	public function read_bookmarks(): array {
		$bookmarks = array();
		foreach ( $this->bookmarks as $key => $span ) {
			if ( $this->is_callers_bookmark( $key ) ) {
				$bookmarks[ $key ] = array( $span::class, $span->start, $span->length );
			}
		}
		return $bookmarks;
	}

	/** @return array<array-key, array{string, int, int, string}> */
	public function read_updates(): array {
		$updates = array();
		foreach ( $this->lexical_updates as $key => $update ) {
			$updates[ $key ] = array( $update::class, $update->start, $update->length, $update->text );
		}
		return $updates;
	}

	/** @param 'before'|'after'|'over' $where Relative to the bookmarked token. */
	public function splice( int|string $bookmark, string $where, string $text ): bool {
		$span = $this->span_of( $bookmark );
		return null !== $span && $this->enqueue(
			'after' === $where ? $span->start + $span->length : $span->start,
			'over' === $where ? $span->length : 0,
			$text
		);
	}

	/** Replaces what lies between two bookmarked tokens. */
	public function splice_between( int|string $first, int|string $second, string $text ): bool {
		$opener = $this->span_of( $first );
		$closer = $this->span_of( $second );
		if ( null === $opener || null === $closer ) {
			return false;
		}
		$start = $opener->start + $opener->length;
		return $start <= $closer->start && $this->enqueue( $start, $closer->start - $start, $text );
	}

	/** Replaces from a bookmarked token onwards, with a length that runs past the end of the input. */
	public function splice_rest( int|string $bookmark, string $text ): bool {
		$span = $this->span_of( $bookmark );
		return null !== $span && $this->enqueue( $span->start + $span->length, strlen( $this->html ), $text );
	}

	/** @param int $beyond How far past the end of the input the update starts. */
	public function splice_at_end( int $beyond, string $text ): bool {
		return $this->enqueue( strlen( $this->html ) + $beyond, 0, $text );
	}

	/** Unsets the pending updates from a position in their list, while iterating over it. */
	public function unset_updates( int $first, int $count ): void {
		$position = 0;
		foreach ( $this->lexical_updates as $key => $update ) {
			if ( $position >= $first && $position < $first + $count ) {
				unset( $this->lexical_updates[ $key ] );
			}
			++$position;
		}
	}

	/** Only for the HTML Processor. */
	public function encoding_of( string $label ): ?string {
		// @mago-expect analysis:non-existent-method
		return static::get_encoding( $label );
	}

	/** Logs what an override of next_token() sees once its parent has moved. */
	private function log_token( bool $found ): bool {
		$tree = self::as_tree( $this );
		if ( null === $tree ) {
			Events::add( 'at', $this->parser_state );
		} elseif ( $found && null === $tree->get_last_error() ) {
			Events::add( 'at', $tree->get_token_name(), $tree->get_current_depth() );
		}
		return Events::returned( $found );
	}

	/** The HTML Processor prefixes its caller's names. Its other keys are private bookkeeping. */
	private function is_callers_bookmark( mixed $key ): bool {
		return null === self::as_tree( $this ) || ( is_string( $key ) && str_starts_with( $key, '_' ) );
	}

	private static function as_tree( object $processor ): ?WP_HTML_Processor {
		return $processor instanceof WP_HTML_Processor ? $processor : null;
	}

	private function span_of( int|string $bookmark ): ?WP_HTML_Span {
		return $this->bookmarks[ null === self::as_tree( $this ) ? $bookmark : "_$bookmark" ] ?? null;
	}

	private function enqueue( int $start, int $length, string $text ): bool {
		$this->lexical_updates[] = new WP_HTML_Text_Replacement( $start, $length, $text );
		return true;
	}
}
