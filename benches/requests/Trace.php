<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use Closure;

/**
 * A request's calls of the HTML API, ready to be made again.
 */
final class Trace {
	/**
	 * @param Closure(): void            $calls           Makes the calls and nothing else.
	 * @param Closure(): iterable<mixed> $reporting_calls Also yields what each returns.
	 * @param list<mixed>                $results         What each returned in the request.
	 */
	public function __construct(
		private readonly Closure $calls,
		private readonly Closure $reporting_calls,
		public readonly array $results,
		public readonly int $processors,
	) {}

	public static function comparable( mixed $result ): mixed {
		return is_object( $result ) ? 'an object' : $result;
	}

	/** Whether every call returns now what it returned in the request. */
	public function is_faithful(): bool {
		return array_map( self::comparable( ... ), iterator_to_array( ( $this->reporting_calls )(), false ) ) === $this->results;
	}

	public function nanoseconds(): int {
		$start = hrtime( true );
		( $this->calls )();
		return hrtime( true ) - $start;
	}
}
