<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Command;

use WpHtmlNative\Tools\Benchmark\Sweep\Cell;
use WpHtmlNative\Tools\Benchmark\Sweep\CellResult;
use WpHtmlNative\Tools\Benchmark\Sweep\FindUntimedMethods;
use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\Cli\Command;
use WpHtmlNative\Tools\Cli\Format;
use WpHtmlNative\Tools\Cli\Progress;
use WpHtmlNative\Tools\Cli\Usage;
use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\WordPress\Installation;

final class SweepCommand implements Command {
	/** Noise can carry a cell with a lower speed-up across 1.0. */
	private const DOUBTFUL_SPEEDUP = 1.25;
	private const MORE_ROUNDS      = 12;
	private const SECONDS_FOR_MORE = 60;

	public function usage(): Usage {
		return new Usage(
			"Time every public method against WordPress's PHP, worst first.",
			array( 'WORDPRESS_DIR' ),
			array(
				'filter=WORDS' => 'Only the cells whose row has all of these comma-separated words, such as "::seek,override,cjk".',
				'sizes=LIST'   => 'Sizes of the documents. Default: 100,10K,10M.',
				'jit'          => 'Turn on the tracing JIT on both sides.',
				'json'         => 'Print JSON instead of a table.',
			) + Sides::OPTIONS,
			'A cell is one method; on the plain class, a subclass, or a subclass that overrides next_token(); at one size; on ASCII, CJK or '
			. 'text full of character references. Times are per call, loop included. Cells near or under 1.0x are measured again. '
			. 'Fails if a cell is slower than PHP, or gives another result.'
		);
	}

	public function run( Arguments $arguments ): bool {
		$cells    = self::cells( $arguments );
		$sides    = Sides::from( Installation::at( $arguments->operands[0] ), $arguments );
		$compared = $sides->describe();
		$untimed  = $sides->pure->run( new FindUntimedMethods() );

		$results = array();
		foreach ( $cells as $done => $cell ) {
			Progress::show( $cell->label(), $done, count( $cells ) );
			$results[] = new CellResult( $sides, $cell );
		}
		self::settle_doubts( $results );
		Progress::clear();

		$report = array(
			'compared'  => $compared,
			'slower'    => count( array_filter( $results, static fn( CellResult $result ): bool => $result->speedup() < 1 ) ),
			'different' => count( array_filter( $results, static fn( CellResult $result ): bool => ! $result->is_equal() ) ),
			'untimed'   => $untimed,
			'cells'     => self::worst_first( $results ),
		);
		echo $arguments->has( 'json' )
			? Format::json( $report )
			: "$compared.\n\n" . self::table( $report['cells'], $sides->native_label() )
				. ( array() === $untimed ? '' : "\nThe sweep does not know how to time: " . implode( ', ', $untimed ) . '.' )
				. sprintf( "\n%d cells: %d slower than PHP, %d with other results\n", count( $results ), $report['slower'], $report['different'] );
		return 0 === $report['slower'] + $report['different'];
	}

	/** @return list<Cell> */
	private static function cells( Arguments $arguments ): array {
		$cells = Cell::all( array_map( self::size( ... ), explode( ',', $arguments->string( 'sizes' ) ?? '100,10K,10M' ) ) );
		foreach ( explode( ',', $arguments->string( 'filter' ) ?? '' ) as $word ) {
			$cells = array_filter( $cells, static fn( Cell $cell ): bool => false !== stripos( $cell->label(), $word ) );
		}
		return array_values( $cells ) ?: throw new Failure( 'No cell matches --filter.' );
	}

	private static function size( string $size ): int {
		$bytes = 1 === preg_match( '/^(\d{1,9})([KM]?)B?$/', strtoupper( $size ), $parts )
			? (int) $parts[1] * 1000 ** (int) array_search( $parts[2], array( '', 'K', 'M' ), true )
			: 0;
		return $bytes >= 100 && $bytes <= 100_000_000 ? (int) $bytes : throw new Failure( "--sizes takes sizes from 100 to 100M, such as 100,10K,10M, and not $size." );
	}

	/**
	 * Takes turns over the doubtful cells, so that each is measured at several moments.
	 *
	 * @param list<CellResult> $results
	 */
	private static function settle_doubts( array $results ): void {
		$deadline = time() + self::SECONDS_FOR_MORE;
		for ( $round = 0; $round < self::MORE_ROUNDS; $round++ ) {
			foreach ( self::worst_first( $results ) as $result ) {
				if ( $result->speedup() < self::DOUBTFUL_SPEEDUP && time() < $deadline ) {
					Progress::show( "again: {$result->cell->label()}", $round, self::MORE_ROUNDS );
					$result->measure_again();
				}
			}
		}
	}

	/**
	 * @param list<CellResult> $results
	 * @return list<CellResult>
	 */
	private static function worst_first( array $results ): array {
		usort( $results, static fn( CellResult $a, CellResult $b ): int => $a->speedup() <=> $b->speedup() );
		return $results;
	}

	/** @param list<CellResult> $results */
	private static function table( array $results, string $label ): string {
		$rows = array();
		foreach ( $results as $result ) {
			$cell   = $result->jsonSerialize();
			$rows[] = array(
				$cell['method'],
				$cell['class'],
				$cell['text'],
				Format::bytes( $cell['bytes'] ),
				Format::time( $cell['php_ns'] ),
				Format::time( $cell['native_ns'] ),
				Format::ratio( $cell['speedup'] ),
				$cell['equal'] ? 'equal' : 'DIFFER',
			);
		}
		return Format::table( array( 'method', 'class', 'text', 'size', 'PHP', $label, 'speed-up', 'results' ), $rows, 3 );
	}
}
