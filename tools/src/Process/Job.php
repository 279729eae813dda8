<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

/**
 * Work to do in a worker, where the HTML API is loaded. It and its result cross a pipe, serialized.
 *
 * @template-covariant TResult
 */
interface Job {
	/** @return TResult */
	public function run(): mixed;
}
