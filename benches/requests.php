<?php
/**
 * Measures what a whole request gains.
 */

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use WpHtmlNative\Tests\Site\Support\Machine;
use WpHtmlNative\Tests\Site\Support\Page;
use WpHtmlNative\Tests\Site\Support\Pool;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Script;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\Statistics;
use WpHtmlNative\Tools\Cli\Progress;

require __DIR__ . '/requests/autoload.php';
require dirname( __DIR__ ) . '/tools/autoload.php';

const USAGE = <<<'TEXT'
	usage: php benches/requests.php [ROUNDS]

	Serves the site tests' WordPress 7.1 from two PHP-FPM pools, with and without the extension, with
	opcache on and JIT off. Each of ROUNDS (default 10, at least 6) starts new pools and requests every
	page from them in alternation. The gain is the median difference, with its 95% confidence interval.

	Time in the API is measured apart, since a timer costs more than many native calls do: a request's
	outermost calls are recorded, and replayed on each backend, where they must give the same results.
	A replay has warm processor caches, so on both sides it takes less than the calls do in a request.

	WP_DIR names WordPress 7.1, and WP_HTML_NATIVE_EXTENSION the library.

	TEXT;

/** @return list<Workload> */
function workloads(): array {
	$addresses = array(
		'front page'  => Page::Front->value,
		'single post' => Page::Single->value,
		'archive'     => Page::Archive->value,
		'feed'        => Page::Feed->value,
		'REST posts'  => Page::Rest->value,
		'robots.txt'  => '/robots.txt', // Loads all of WordPress, and never calls the API.
	);

	$instrumented = Site::install( Machine::wordpress( 'WP_DIR' ) );
	Instrumenter::instrument( $instrumented );

	$pool      = Pool::without_extension();
	$workloads = array();
	foreach ( $addresses as $name => $uri ) {
		$workloads[] = new Workload( $name, $uri, $instrumented, $pool );
	}
	$pool->stop();
	return $workloads;
}

/** @param list<Workload> $workloads */
function print_requests( array $workloads ): void {
	printf( "%-14s %9s %9s %9s %7s   %s\n", 'Whole request', 'off, ms', 'on, ms', 'gain, ms', 'gain', '95% interval, ms' );
	foreach ( $workloads as $workload ) {
		$off  = Statistics::median( $workload->request_ms[ Response::PHP ] );
		$on   = Statistics::median( $workload->request_ms[ Response::NATIVE ] );
		$gain = Statistics::median( $workload->gain_ms );
		printf(
			"%-14s %9.2f %9.2f %9.2f %6.1f%%   %.2f to %.2f\n",
			$workload->name,
			$off,
			$on,
			$gain,
			100 * $gain / $off,
			...Statistics::median_interval( $workload->gain_ms )
		);
	}
}

/** @param list<Workload> $workloads */
function print_api( array $workloads ): void {
	printf( "\n%-14s %9s %9s %9s %7s %12s\n", 'In the API', 'off, ms', 'on, ms', 'speed-up', 'calls', 'processors' );
	foreach ( $workloads as $workload ) {
		$off      = Statistics::median( $workload->api_ms[ Response::PHP ] );
		$on       = Statistics::median( $workload->api_ms[ Response::NATIVE ] );
		$speed_up = 0 === $workload->calls ? '-' : sprintf( '%.1fx', $off / $on );
		printf( "%-14s %9.3f %9.3f %9s %7d %12d\n", $workload->name, $off, $on, $speed_up, $workload->calls, $workload->processors );
	}
}

function measure( int $rounds ): bool {
	$workloads = workloads();
	for ( $round = 0; $round < $rounds; $round++ ) {
		Progress::show( 'rounds', $round, $rounds );
		$pools = array(
			Response::PHP    => Pool::without_extension(),
			Response::NATIVE => Pool::with_extension(),
		);
		foreach ( $workloads as $workload ) {
			$workload->measure_round( $pools );
		}
		foreach ( $pools as $pool ) {
			$pool->stop();
		}
	}
	Progress::clear();

	print_requests( $workloads );
	print_api( $workloads );
	return true;
}

Script::main( $argv, USAGE, 10, 6, measure( ... ) );
