<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

/** Seeded choices. PHP's Mersenne Twister gives the same numbers on every version and platform. */
final class Dice {
	public static function seed( int $seed ): void {
		mt_srand( $seed );
	}

	public static function between( int $lowest, int $highest ): int {
		return mt_rand( $lowest, $highest );
	}

	public static function percent( int $chance ): bool {
		return mt_rand( 1, 100 ) <= $chance;
	}

	/**
	 * @template T
	 * @param non-empty-list<T> $choices
	 * @return T
	 */
	public static function pick( array $choices ): mixed {
		return $choices[ mt_rand( 0, count( $choices ) - 1 ) ];
	}

	/**
	 * @template T of string
	 * @param non-empty-array<T, int> $weights Percentages, by choice.
	 * @return T
	 */
	public static function weighted( array $weights ): string {
		$roll = mt_rand( 1, 100 );
		foreach ( $weights as $choice => $weight ) {
			$roll -= $weight;
			if ( $roll <= 0 ) {
				break;
			}
		}
		return $choice;
	}
}
