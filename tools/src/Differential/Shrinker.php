<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use Closure;
use WpHtmlNative\Tools\Process\Sides;

/** Removes from a difference whatever it does not need: calls, overrides, bytes of the document and of arguments. */
final class Shrinker {
	/** Each try at a crash costs a new process, and each try at a hang several seconds. */
	private const SECONDS = 20;

	private readonly int $deadline;

	private function __construct( private readonly Sides $sides, private Difference $best ) {
		$this->deadline = time() + self::SECONDS;
	}

	public static function shrink( Sides $sides, Difference $difference ): Difference {
		$shrinker = new self( $sides, $difference );
		do {
			$before = $shrinker->best;
			$shrinker->remove_calls();
			$shrinker->simplify_setup();
			$shrinker->remove_tokens();
			$shrinker->shorten_document();
			$shrinker->shorten_arguments();
		} while ( $before !== $shrinker->best );
		return $shrinker->best;
	}

	/** Keeps a smaller sequence if it still differs. A crash must stay a crash. */
	private function attempt( Sequence $sequence ): bool {
		$difference = time() < $this->deadline ? Difference::find( $this->sides, $sequence ) : null;
		if ( null === $difference || ( $this->best->is_crash() && ! $difference->is_crash() ) ) {
			return false;
		}
		$this->best = $difference;
		return true;
	}

	/**
	 * Tries to cut runs out of something, from the whole of it down to single items.
	 *
	 * @param Closure(Sequence): int                $size
	 * @param Closure(Sequence, int, int): Sequence $cut  Removes a run, given its start and length.
	 */
	private function cut_runs( Closure $size, Closure $cut ): void {
		for ( $length = $size( $this->best->sequence ); $length > 0; $length = $length > 4 ? intdiv( $length, 2 ) : $length - 1 ) {
			for ( $start = 0; $start < $size( $this->best->sequence ) && time() < $this->deadline; ) {
				if ( ! $this->attempt( $cut( $this->best->sequence, $start, $length ) ) ) {
					$start += $length > 4 ? $length : 1;
				}
			}
		}
	}

	private function remove_calls(): void {
		$this->cut_runs(
			static fn( Sequence $sequence ): int => count( $sequence->calls ),
			static fn( Sequence $sequence, int $start, int $length ): Sequence => $sequence->with_calls( self::without( $sequence->calls, $start, $length ) )
		);
	}

	private function simplify_setup(): void {
		if ( $this->best->sequence->setup->has_filters ) {
			$this->attempt_setup( $this->best->sequence->setup->without_filters() );
		}

		$subclass = $this->best->sequence->setup->subclass;
		if ( null === $subclass || $this->attempt_setup( $this->best->sequence->setup->with_subclass( null ) ) ) {
			return;
		}
		foreach ( array( ...array_keys( $subclass->constants ), ...$subclass->overrides ) as $member ) {
			$simpler = new Subclass( array_values( array_diff( $subclass->overrides, array( $member ) ) ), array_diff_key( $subclass->constants, array( $member => 0 ) ) );
			if ( $this->attempt_setup( $this->best->sequence->setup->with_subclass( $simpler ) ) ) {
				$subclass = $simpler;
			}
		}
	}

	private function attempt_setup( Setup $setup ): bool {
		return $this->attempt( $this->best->sequence->with_setup( $setup ) );
	}

	/** Removes whole tokens, alone or with the calls that step over them: one without the other moves the cursor. */
	private function remove_tokens(): void {
		$tokens = static fn( Sequence $sequence ): array => preg_split( '/(?=<)|(?<=>)/', $sequence->setup->html, -1, PREG_SPLIT_NO_EMPTY ) ?: array();
		foreach ( array( 0, 1, 2 ) as $moves ) {
			$this->cut_runs(
				static fn( Sequence $sequence ): int => count( $tokens( $sequence ) ),
				static fn( Sequence $sequence, int $start, int $length ): Sequence => self::without_first_moves( $sequence, $moves )
					->with_setup( $sequence->setup->with_html( implode( self::without( $tokens( $sequence ), $start, $length ) ) ) )
			);
		}
	}

	private function shorten_document(): void {
		$this->cut_runs(
			static fn( Sequence $sequence ): int => strlen( $sequence->setup->html ),
			static fn( Sequence $sequence, int $start, int $length ): Sequence => $sequence->with_setup(
				$sequence->setup->with_html( self::without_bytes( $sequence->setup->html, $start, $length ) )
			)
		);
	}

	/** Only the last argument, which is the text in every call that takes one. */
	private function shorten_arguments(): void {
		foreach ( $this->best->sequence->calls as $index => list( $name, $arguments ) ) {
			$last = count( $arguments ) - 1;
			$text = static function ( Sequence $sequence ) use ( $index, $last ): string {
				$argument = $sequence->calls[ $index ][1][ $last ] ?? null;
				return is_string( $argument ) ? $argument : '';
			};
			// The arguments of these are names from a fixed list.
			if ( in_array( $name, array( 'read', 'step' ), true ) ) {
				continue;
			}
			$this->cut_runs(
				static fn( Sequence $sequence ): int => strlen( $text( $sequence ) ),
				static function ( Sequence $sequence, int $start, int $length ) use ( $index, $last, $text ): Sequence {
					$calls                       = $sequence->calls;
					$calls[ $index ][1][ $last ] = self::without_bytes( $text( $sequence ), $start, $length );
					return $sequence->with_calls( $calls );
				}
			);
		}
	}

	private static function without_first_moves( Sequence $sequence, int $count ): Sequence {
		$calls = array();
		foreach ( $sequence->calls as $call ) {
			if ( ! str_starts_with( $call[0], 'next_' ) || $count-- <= 0 ) {
				$calls[] = $call;
			}
		}
		return $sequence->with_calls( $calls );
	}

	private static function without_bytes( string $text, int $start, int $length ): string {
		return substr( $text, 0, $start ) . substr( $text, $start + $length );
	}

	/**
	 * @template T
	 * @param list<T> $items
	 * @return list<T>
	 */
	private static function without( array $items, int $start, int $length ): array {
		array_splice( $items, $start, $length );
		return $items;
	}
}
