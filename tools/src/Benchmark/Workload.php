<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark;

use Closure;

/** Something to measure. It is sent to a worker, and only there makes its inputs and its task. */
interface Workload {
	/**
	 * Called before each pass, off the clock.
	 *
	 * @return list<mixed>
	 */
	public function inputs(): array;

	/** @return Closure Takes one input, and returns something that shows the work done. */
	public function task(): Closure;
}
