<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\Process\WorkerDied;

/** A sequence on whose last step the two sides part. */
final class Difference {
	/** @param Transcript|string $actual The transcript of the side under test, or how it died. */
	private function __construct(
		public readonly Sequence $sequence,
		public readonly Transcript $expected,
		public readonly Transcript|string $actual,
	) {
	}

	/** Plays a sequence on both sides. Null if they agree, or if WordPress itself does not survive it. */
	public static function find( Sides $sides, Sequence $sequence ): ?self {
		try {
			$expected = $sides->pure->run( new PlaySequence( $sequence, true ) );
		} catch ( WorkerDied ) {
			return null;
		}

		$sequence = $sequence->with_calls( $expected->calls );
		try {
			$actual = $sides->native->run( new PlaySequence( $sequence, false, $expected->limit() ) );
		} catch ( WorkerDied $death ) {
			return new self( $sequence, $expected, $death->getMessage() );
		}

		$step = $expected->first_difference( $actual );
		return null === $step ? null : new self( $sequence->with_calls( array_slice( $expected->calls, 0, $step ) ), $expected, $actual );
	}

	public function is_crash(): bool {
		return is_string( $this->actual );
	}
}
