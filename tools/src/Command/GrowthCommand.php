<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Command;

use WpHtmlNative\Tools\Benchmark\Growth\Cases;
use WpHtmlNative\Tools\Benchmark\Growth\GrowthWorkload;
use WpHtmlNative\Tools\Benchmark\Growth\InnerHtmlWorkload;
use WpHtmlNative\Tools\Benchmark\InspectWorkload;
use WpHtmlNative\Tools\Benchmark\Race;
use WpHtmlNative\Tools\Benchmark\Timing;
use WpHtmlNative\Tools\Benchmark\Workload;
use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\Cli\Command;
use WpHtmlNative\Tools\Cli\Format;
use WpHtmlNative\Tools\Cli\Progress;
use WpHtmlNative\Tools\Cli\Usage;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\WordPress\Installation;

/**
 * @phpstan-type Growth array{case: string, ns: array{int, int}, time_growth: float, peak_bytes: array{int, int}, memory_growth: float, verdict: string}
 * @phpstan-type Cost array{measure: string, ns: float, against: string, against_ns: float, ratio: float, limit: int, verdict: string}
 */
final class GrowthCommand implements Command {
	/** Linear work grows 10 times and quadratic 100. Caches and buffers that double account for the slack. */
	private const MOST_GROWTH = 20;

	private const MOST_WALKS           = 5;
	private const MOST_FIRST_CALL_RISE = 2;

	/** A size at which WordPress's PHP can still give the right answer quickly. */
	private const SIZE_TO_VERIFY = 200;

	private const SMALL_DOCUMENT = 100_000;
	private const LARGE_DOCUMENT = 10_000_000;

	private const OK = 'ok';

	public function usage(): Usage {
		return new Usage(
			'Check that ten times the input costs the extension about ten times as much.',
			array( 'WORDPRESS_DIR' ),
			array(
				'size=N' => 'The smaller number of elements, classes or attributes. Default: 5000.',
				'json'   => 'Print JSON instead of tables.',
			) + Sides::OPTIONS,
			"Measures time and peak memory at sizes n and 10n, after checking each case's result against WordPress's PHP at a small size. Fails if either "
			. 'grows more than ' . self::MOST_GROWTH . ' times. Then times set_inner_html() at 100 KB and 10 MB: replacing every paragraph may cost '
			. self::MOST_WALKS . ' walks of the document, and one call near the start must cost about the same in both.'
		);
	}

	public function run( Arguments $arguments ): bool {
		$size     = $arguments->integer( 'size', 5000, 10, 500_000 );
		$sides    = Sides::from( Installation::at( $arguments->operands[0] ), $arguments );
		$compared = $sides->describe();
		$names    = array_keys( Cases::all() );

		$cases = array();
		foreach ( $names as $done => $name ) {
			Progress::show( $name, $done, count( $names ) + 1 );
			$cases[] = self::growth( $sides, $name, $size );
		}
		Progress::show( 'set_inner_html()', count( $names ), count( $names ) + 1 );
		// WordPress itself has no such method.
		$costs = $sides->native->backend->uses_extension
			? array( self::replace_all( $sides, self::SMALL_DOCUMENT ), self::replace_all( $sides, self::LARGE_DOCUMENT ), self::first_call( $sides ) )
			: array();
		Progress::clear();

		$verdicts = array_column( array( ...$cases, ...$costs ), 'verdict' );
		$failed   = count( array_diff( $verdicts, array( self::OK ) ) );
		$report   = array(
			'compared'       => $compared,
			'sizes'          => array( $size, 10 * $size ),
			'cases'          => $cases,
			'set_inner_html' => $costs,
			'failed'         => $failed,
		);
		echo $arguments->has( 'json' )
			? Format::json( $report )
			: "$compared.\nThe {$sides->native_label()} side, with n = " . number_format( $size ) . ".\n\n" . self::growth_table( $cases ) . self::cost_table( $costs )
				. sprintf( "\n%d passed, %d failed\n", count( $verdicts ) - $failed, $failed );
		return 0 === $failed;
	}

	/** @return Growth */
	private static function growth( Sides $sides, string $name, int $size ): array {
		$check    = new InspectWorkload( new GrowthWorkload( $name, self::SIZE_TO_VERIFY ) );
		$is_equal = $sides->pure->run( $check )->results === $sides->native->run( $check )->results;
		$small    = new GrowthWorkload( $name, $size );
		$large    = new GrowthWorkload( $name, 10 * $size );
		$peaks    = array( $sides->native->run( new InspectWorkload( $small ) )->peak_bytes, $sides->native->run( new InspectWorkload( $large ) )->peak_bytes );
		$memory   = fdiv( $peaks[1], max( 1, $peaks[0] ) );

		list( $short, $long, $time ) = self::race( $sides, $small, $large );
		return array(
			'case'          => $name,
			'ns'            => array( $short->nanoseconds, $long->nanoseconds ),
			'time_growth'   => $time,
			'peak_bytes'    => $peaks,
			'memory_growth' => $memory,
			'verdict'       => self::verdict( $is_equal, max( $time, $memory ), self::MOST_GROWTH ),
		);
	}

	/** @return Cost */
	private static function replace_all( Sides $sides, int $bytes ): array {
		$replace = new InnerHtmlWorkload( InnerHtmlWorkload::REPLACE_ALL, $bytes );

		list( $walk, $edit ) = self::race( $sides, new InnerHtmlWorkload( InnerHtmlWorkload::WALK, $bytes ), $replace );
		$is_right            = Timing::hash( $replace->expected_html() ) === $edit->last_result;
		return self::cost( 'every paragraph of ' . Format::bytes( $bytes ), $edit->nanoseconds, 'one walk', $walk->nanoseconds, self::MOST_WALKS, $is_right );
	}

	/** @return Cost */
	private static function first_call( Sides $sides ): array {
		list( $small, $large ) = self::race(
			$sides,
			new InnerHtmlWorkload( InnerHtmlWorkload::FIRST_CALL, self::SMALL_DOCUMENT ),
			new InnerHtmlWorkload( InnerHtmlWorkload::FIRST_CALL, self::LARGE_DOCUMENT )
		);
		return self::cost(
			'the first paragraph of ' . Format::bytes( self::LARGE_DOCUMENT ),
			$large->nanoseconds / InnerHtmlWorkload::FIRST_CALLS,
			'that of ' . Format::bytes( self::SMALL_DOCUMENT ),
			$small->nanoseconds / InnerHtmlWorkload::FIRST_CALLS,
			self::MOST_FIRST_CALL_RISE,
			$small->last_result === $large->last_result
		);
	}

	/** @return array{Timing, Timing, float} The times of both on the side under test, and the second over the first. */
	private static function race( Sides $sides, Workload $first, Workload $second ): array {
		$times = ( new Race( $sides->native, $first, $sides->native, $second ) )->run( 5, 0.04 );
		return array( ...$times, fdiv( $times[1]->nanoseconds, $times[0]->nanoseconds ) );
	}

	/** @return Cost */
	private static function cost( string $measure, float $time, string $against, float $against_time, int $limit, bool $is_right ): array {
		return array(
			'measure'    => $measure,
			'ns'         => $time,
			'against'    => $against,
			'against_ns' => $against_time,
			'ratio'      => $time / $against_time,
			'limit'      => $limit,
			'verdict'    => self::verdict( $is_right, $time / $against_time, $limit ),
		);
	}

	private static function verdict( bool $is_right, float $ratio, int $limit ): string {
		return $is_right ? ( $ratio <= $limit ? self::OK : "OVER {$limit}x" ) : 'WRONG RESULT';
	}

	/** @param list<Growth> $cases */
	private static function growth_table( array $cases ): string {
		$row = static fn( array $row ): array => array(
			$row['case'],
			...array_map( Format::time( ... ), $row['ns'] ),
			Format::ratio( $row['time_growth'] ),
			...array_map( Format::bytes( ... ), $row['peak_bytes'] ),
			Format::ratio( $row['memory_growth'] ),
			$row['verdict'],
		);
		return Format::table( array( 'case', 'time n', 'time 10n', 'growth', 'peak n', 'peak 10n', 'growth', '' ), array_map( $row, $cases ) );
	}

	/** @param list<Cost> $costs */
	private static function cost_table( array $costs ): string {
		$row = static fn( array $row ): array => array(
			$row['measure'],
			$row['against'],
			Format::time( $row['ns'] ),
			Format::time( $row['against_ns'] ),
			Format::ratio( $row['ratio'] ),
			$row['verdict'],
		);
		return array() === $costs ? '' : "\n" . Format::table( array( 'set_inner_html() on', 'against', 'time', 'against', 'ratio', '' ), array_map( $row, $costs ), 2 );
	}
}
