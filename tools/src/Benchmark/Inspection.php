<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark;

/** What a workload does, apart from taking time. */
final class Inspection {
	/**
	 * @param string $results    A hash of what the task returned for every input.
	 * @param int    $peak_bytes The most that the task held at once, not counting its input.
	 */
	public function __construct( public readonly int $inputs, public readonly string $results, public readonly int $peak_bytes ) {
	}
}
