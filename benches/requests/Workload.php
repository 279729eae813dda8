<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use RuntimeException;
use WpHtmlNative\Tests\Site\Support\Pool;
use WpHtmlNative\Tests\Site\Support\Request;
use WpHtmlNative\Tests\Site\Support\Response;
use WpHtmlNative\Tests\Site\Support\Site;
use WpHtmlNative\Tests\Site\Support\Statistics;
use WpHtmlNative\Tests\Site\Support\TempDir;

/**
 * One address of the site, and the times that it has been given, in milliseconds for each round.
 */
final class Workload {
	private const PAIRS_PER_ROUND = 10;

	public int $calls      = 0;
	public int $processors = 0;

	/** @var array<string, list<float>> By backend. */
	public array $request_ms = array();

	/** @var array<string, list<float>> By backend. */
	public array $api_ms = array();

	/** @var list<float> */
	public array $gain_ms = array();

	private readonly Request $request;
	private readonly Request $replay;
	private readonly string $body;

	/** Records the address's calls on the instrumented site, and checks that recording did not change the page. */
	public function __construct( public readonly string $name, string $uri, Site $instrumented, Pool $pure ) {
		$trace         = TempDir::create( 'trace' ) . '/trace.php';
		$this->request = new Request( Site::current(), $uri );
		$this->replay  = new Request( Site::current(), '/?' . http_build_query( compact( 'trace' ) ), __DIR__ . '/replay.php' );
		$this->body    = $pure->get( $this->request )->body;

		$this->check( $pure->get( new Request( $instrumented, $uri, __DIR__ . '/record.php' ) ), Response::PHP );
		rename( "$instrumented->root/trace.php", $trace );
	}

	/** @param array<string, Pool> $pools By backend. */
	public function measure_round( array $pools ): void {
		// The first pair fills opcache.
		$this->time_pair( $pools );

		$pairs = array();
		for ( $pair = 0; $pair < self::PAIRS_PER_ROUND; $pair++ ) {
			$pools   = array_reverse( $pools );
			$pairs[] = $this->time_pair( $pools );
		}

		$this->gain_ms[] = Statistics::median( array_map( static fn( array $ms ): float => $ms[ Response::PHP ] - $ms[ Response::NATIVE ], $pairs ) );
		foreach ( $pools as $backend => $pool ) {
			$this->request_ms[ $backend ][] = Statistics::median( array_column( $pairs, $backend ) );
			$this->api_ms[ $backend ][]     = $this->time_replay( $pool, $backend );
		}
	}

	/**
	 * @param array<string, Pool> $pools
	 * @return array<string, float>
	 */
	private function time_pair( array $pools ): array {
		$ms = array();
		foreach ( $pools as $backend => $pool ) {
			$start          = hrtime( true );
			$response       = $pool->get( $this->request );
			$ms[ $backend ] = ( hrtime( true ) - $start ) / 1e6;
			$this->check( $response, $backend );
		}
		return $ms;
	}

	private function time_replay( Pool $pool, string $backend ): float {
		$response = $pool->get( $this->replay );
		if ( '' !== $response->errors || $backend !== $response->backend() || ! $response->json()['faithful'] ) {
			throw new RuntimeException( "The replay of $this->name on $backend did not repeat the request's results. $response->errors" );
		}
		list( 'calls' => $this->calls, 'processors' => $this->processors, 'nanoseconds' => $nanoseconds ) = $response->json();
		return $nanoseconds / 1e6;
	}

	private function check( Response $response, string $backend ): void {
		if ( 200 !== $response->code || $this->body !== $response->body || '' !== $response->errors || $backend !== $response->backend() ) {
			throw new RuntimeException( "$this->name is wrong on $backend (served by: {$response->backend()}). $response->errors" );
		}
	}
}
