<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Command;

use WpHtmlNative\Tools\Benchmark\Comparison\SiteWorkload;
use WpHtmlNative\Tools\Benchmark\InspectWorkload;
use WpHtmlNative\Tools\Benchmark\Race;
use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\Cli\Command;
use WpHtmlNative\Tools\Cli\Format;
use WpHtmlNative\Tools\Cli\Progress;
use WpHtmlNative\Tools\Cli\Usage;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\WordPress\Corpus;
use WpHtmlNative\Tools\WordPress\Installation;

/**
 * @phpstan-type Row array{workload: string, inputs: int, php_ns: int, native_ns: int, speedup: float, php_peak_bytes: int, native_peak_bytes: int, equal: bool}
 */
final class CompareCommand implements Command {
	private const ROUNDS          = 3;
	private const SECONDS_A_ROUND = 0.1;

	public function usage(): Usage {
		return new Usage(
			'Show what the extension gains on your HTML: time, speed-up and peak memory.',
			array( 'WORDPRESS_DIR', '[FILES...]' ),
			array( 'json' => 'Print JSON instead of a table.' ) + Sides::OPTIONS,
			"FILES are HTML files, .json lists of HTML strings, or folders of both. With none, that WordPress's block patterns are used. "
			. 'A time is the best of several passes over all inputs; a peak is the most that one input needed. '
			. 'The tree workloads leave out documents on which the parser gives up. Fails if the two sides give different results.'
		);
	}

	public function run( Arguments $arguments ): bool {
		$wordpress = Installation::at( $arguments->operands[0] );
		$corpus    = new Corpus( $wordpress, array_slice( $arguments->operands, 1 ) );
		$sides     = Sides::from( $wordpress, $arguments );
		$report    = array(
			'corpus'   => $corpus->describe(),
			'compared' => $sides->describe(),
		);

		$rows    = array();
		$skipped = array();
		foreach ( array_keys( SiteWorkload::ALL ) as $done => $name ) {
			Progress::show( $name, $done, count( SiteWorkload::ALL ) );
			$row = self::measure( $sides, $name, new SiteWorkload( $name, $corpus ) );
			if ( null === $row ) {
				$skipped[] = $name;
			} else {
				$rows[] = $row;
			}
		}
		Progress::clear();

		$report += array(
			'workloads'     => $rows,
			'without_input' => $skipped,
			'equal'         => ! in_array( false, array_column( $rows, 'equal' ), true ),
		);
		echo $arguments->has( 'json' )
			? Format::json( $report )
			: "{$report['compared']}.\n{$report['corpus']}.\n\n" . self::table( $rows, $sides->native_label() )
				. ( array() === $skipped ? '' : "\nNo input suits: " . implode( ', ', $skipped ) . '.' )
				. ( $report['equal'] ? "\nBoth sides gave the same results.\n" : "\nThe results differ. The differential command can find a short case.\n" );
		return $report['equal'];
	}

	/** @return Row|null Null if the corpus has nothing for this workload. */
	private static function measure( Sides $sides, string $name, SiteWorkload $workload ): ?array {
		$pure   = $sides->pure->run( new InspectWorkload( $workload ) );
		$native = $sides->native->run( new InspectWorkload( $workload ) );
		if ( 0 === $pure->inputs + $native->inputs ) {
			return null;
		}

		list( $slow, $fast ) = ( new Race( $sides->pure, $workload, $sides->native, $workload ) )->run( self::ROUNDS, self::SECONDS_A_ROUND );
		return array(
			'workload'          => $name,
			'inputs'            => $pure->inputs,
			'php_ns'            => $slow->nanoseconds,
			'native_ns'         => $fast->nanoseconds,
			'speedup'           => fdiv( $slow->nanoseconds, $fast->nanoseconds ),
			'php_peak_bytes'    => $pure->peak_bytes,
			'native_peak_bytes' => $native->peak_bytes,
			'equal'             => $pure->results === $native->results,
		);
	}

	/** @param list<Row> $rows */
	private static function table( array $rows, string $label ): string {
		return Format::table(
			array( 'workload', 'inputs', 'PHP', $label, 'speed-up', 'PHP peak', "$label peak", 'results' ),
			array_map(
				static fn( array $row ): array => array(
					$row['workload'],
					number_format( $row['inputs'] ),
					Format::time( $row['php_ns'] ),
					Format::time( $row['native_ns'] ),
					Format::ratio( $row['speedup'] ),
					Format::bytes( $row['php_peak_bytes'] ),
					Format::bytes( $row['native_peak_bytes'] ),
					$row['equal'] ? 'equal' : 'DIFFER',
				),
				$rows
			)
		);
	}
}
