<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark;

use WpHtmlNative\Tools\Process\Job;

/**
 * Hashes a workload's results and finds its peak memory. The extension allocates from PHP's heap, so PHP's figure covers it.
 *
 * @implements Job<Inspection>
 */
final class InspectWorkload implements Job {
	public function __construct( private readonly Workload $workload ) {
	}

	public function run(): Inspection {
		$task = $this->workload->task();
		$hash = hash_init( 'xxh3' );
		// This pass also fills the engine's caches, which the next would otherwise count.
		foreach ( $this->workload->inputs() as $input ) {
			hash_update( $hash, serialize( $task( $input ) ) );
		}

		$inputs = $this->workload->inputs();
		gc_collect_cycles();
		$ballast = self::reset_peak() ? array() : self::fill_to_peak();
		$before  = memory_get_usage();
		$peak    = 0;
		foreach ( $inputs as $input ) {
			$task( $input );
			$peak = max( $peak, memory_get_peak_usage() - $before );
			// Counts neither the garbage of earlier inputs nor the collector's own memory.
			gc_collect_cycles();
			self::reset_peak();
		}
		unset( $ballast );

		return new Inspection( count( $inputs ), hash_final( $hash ), $peak );
	}

	/** @return bool False on PHP 8.1, which cannot. */
	private static function reset_peak(): bool {
		if ( function_exists( 'memory_reset_peak_usage' ) ) {
			// @mago-expect analysis:unavailable-function
			memory_reset_peak_usage();
			return true;
		}
		return false;
	}

	/**
	 * Raises the usage to meet the peak instead. A peak under the collector's 4 KB then reads as that.
	 *
	 * @return list<string> Memory to hold while measuring.
	 */
	private static function fill_to_peak(): array {
		$ballast = array();
		while ( ( $gap = memory_get_peak_usage() - memory_get_usage() ) > 0 ) {
			$ballast[] = str_repeat( ' ', $gap );
		}
		return $ballast;
	}
}
