<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark;

/** The best time of a workload. */
final class Timing {
	/** @param string $last_result A hash of what the task returned for the last input. */
	public function __construct( public readonly int $nanoseconds, public readonly string $last_result ) {
	}

	/** An object counts for its public properties. */
	public static function hash( mixed $result ): string {
		return hash( 'xxh3', serialize( is_object( $result ) ? get_object_vars( $result ) : $result ) );
	}

	/** Noise only ever adds time. */
	public function best( ?self $other ): self {
		return null !== $other && $other->nanoseconds < $this->nanoseconds ? $other : $this;
	}
}
