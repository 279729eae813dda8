<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark;

use WpHtmlNative\Tools\Process\Job;

/**
 * Times passes over a workload's inputs.
 *
 * @implements Job<Timing>
 */
final class TimeWorkload implements Job {
	/** @param float $seconds Passes start until this much time has gone. There is always one. */
	public function __construct( private readonly Workload $workload, private readonly float $seconds ) {
	}

	public function run(): Timing {
		$task  = $this->workload->task();
		$best  = PHP_INT_MAX;
		$until = null;
		do {
			$result = null;
			$inputs = $this->workload->inputs();
			// WordPress's HTML Processor is cyclic; one pass must not pay for the last one's.
			gc_collect_cycles();

			$start = (int) hrtime( true );
			foreach ( $inputs as $input ) {
				$result = $task( $input );
			}
			$end = (int) hrtime( true );

			$best    = min( $best, $end - $start );
			$until ??= $start + $this->seconds * 1e9;
		} while ( $end < $until );

		return new Timing( max( 1, $best ), Timing::hash( $result ) );
	}
}
