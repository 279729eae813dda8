<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

use JsonSerializable;
use WpHtmlNative\Tools\Benchmark\Race;
use WpHtmlNative\Tools\Benchmark\TimeWorkload;
use WpHtmlNative\Tools\Benchmark\Timing;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\Process\Worker;

/** The times of a cell on both sides, which more rounds can refine. */
final class CellResult implements JsonSerializable {
	/** A cell has as many calls as take WordPress's PHP this long. That bounds its work at any size. */
	private const NANOSECONDS_A_PASS = 1_000_000;
	private const SECONDS_A_ROUND    = 0.004;

	/** A single call that takes this long is its own measurement. */
	private const NANOSECONDS_OF_A_LONG_CALL = 100_000_000;

	public readonly Cell $cell;
	private readonly Race $race;
	private Timing $pure;
	private Timing $native;
	private int $rounds = 1;

	public function __construct( Sides $sides, Cell $cell ) {
		do {
			$this->pure = self::time_roughly( $sides->pure, $cell );
			$timed      = $cell;
			$cell       = $cell->with_calls( intdiv( $cell->calls * self::NANOSECONDS_A_PASS, $this->pure->nanoseconds ) );
		} while ( $cell->calls >= 2 * $timed->calls );

		$this->cell   = $timed;
		$this->race   = new Race( $sides->pure, $timed, $sides->native, $timed );
		$this->native = self::time_roughly( $sides->native, $timed );
		if ( $this->pure->nanoseconds < self::NANOSECONDS_OF_A_LONG_CALL ) {
			$this->measure_again();
		}
	}

	public function measure_again(): void {
		list( $pure, $native ) = $this->race->run( 1, self::SECONDS_A_ROUND );

		$this->pure   = $pure->best( $this->pure );
		$this->native = $native->best( $this->native );
		++$this->rounds;
	}

	public function speedup(): float {
		return $this->pure->nanoseconds / $this->native->nanoseconds;
	}

	public function is_equal(): bool {
		return $this->pure->last_result === $this->native->last_result;
	}

	/** @return array{method: string, class: string, bytes: int, text: string, calls: int, rounds: int, php_ns: float, native_ns: float, speedup: float, equal: bool} */
	public function jsonSerialize(): array {
		return array(
			'method'    => $this->cell->method(),
			'class'     => $this->cell->variant->value,
			'bytes'     => $this->cell->size,
			'text'      => $this->cell->text->value,
			'calls'     => $this->cell->calls,
			'rounds'    => $this->rounds,
			'php_ns'    => round( $this->pure->nanoseconds / $this->cell->calls, 1 ),
			'native_ns' => round( $this->native->nanoseconds / $this->cell->calls, 1 ),
			'speedup'   => $this->speedup(),
			'equal'     => $this->is_equal(),
		);
	}

	/** The best of three passes, as the first ones may pay for compilation. */
	private static function time_roughly( Worker $worker, Cell $cell ): Timing {
		$best   = null;
		$passes = 3;
		do {
			$best = $worker->run( new TimeWorkload( $cell, 0 ) )->best( $best );
		} while ( --$passes > 0 && $best->nanoseconds < self::NANOSECONDS_OF_A_LONG_CALL );
		return $best;
	}
}
