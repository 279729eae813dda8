<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark;

use WpHtmlNative\Tools\Process\Worker;

/** Times two things in alternation, so that a busy moment cannot fall on only one, and keeps the best of each. */
final class Race {
	private ?Timing $first  = null;
	private ?Timing $second = null;

	public function __construct(
		private readonly Worker $first_worker,
		private readonly Workload $first_workload,
		private readonly Worker $second_worker,
		private readonly Workload $second_workload,
	) {
	}

	/**
	 * @param float $seconds For each of the two in each round.
	 * @return array{Timing, Timing} The best of all rounds so far, including those of earlier calls.
	 */
	public function run( int $rounds, float $seconds ): array {
		do {
			$this->first  = $this->first_worker->run( new TimeWorkload( $this->first_workload, $seconds ) )->best( $this->first );
			$this->second = $this->second_worker->run( new TimeWorkload( $this->second_workload, $seconds ) )->best( $this->second );
		} while ( --$rounds > 0 );
		return array( $this->first, $this->second );
	}
}
