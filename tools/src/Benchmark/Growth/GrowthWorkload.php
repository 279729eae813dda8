<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Growth;

use Closure;
use WpHtmlNative\Tools\Benchmark\Workload;

/** One of the cases, at one size. */
final class GrowthWorkload implements Workload {
	private ?string $html = null;

	public function __construct( private readonly string $name, private readonly int $size ) {
	}

	public function inputs(): array {
		return array( $this->html ??= Cases::all()[ $this->name ][0]( $this->size ) );
	}

	public function task(): Closure {
		return Cases::all()[ $this->name ][1];
	}
}
