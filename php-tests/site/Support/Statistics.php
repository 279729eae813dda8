<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

/**
 * Summaries of samples that a busy machine has disturbed.
 */
final class Statistics {
	/** @param list<int|float> $samples */
	public static function median( array $samples ): float {
		sort( $samples );
		$count = count( $samples );
		return ( $samples[ intdiv( $count - 1, 2 ) ] + $samples[ intdiv( $count, 2 ) ] ) / 2;
	}

	/**
	 * The sign test's 95% confidence interval for the median, which assumes no distribution.
	 *
	 * @param list<int|float> $samples At least six.
	 * @return array{float, float}
	 */
	public static function median_interval( array $samples ): array {
		sort( $samples );
		$count = count( $samples );

		// Leave out as many at each end as a fair coin allows at 2.5%.
		$left_out    = 0;
		$probability = 0.5 ** $count;
		$tail        = $probability;
		while ( true ) {
			$probability *= ( $count - $left_out ) / ( $left_out + 1 );
			$tail        += $probability;
			if ( $tail > 0.025 ) {
				return array( $samples[ $left_out ], $samples[ $count - 1 - $left_out ] );
			}
			++$left_out;
		}
	}
}
