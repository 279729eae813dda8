<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use Generator;

/**
 * A PHP-FPM pool on a Unix socket. It reads none of the machine's PHP configuration.
 */
final class Pool {
	private const EXTENSIONS = array( 'mysqlnd', 'mysqli', 'ctype', 'iconv', 'mbstring', 'xml', 'dom' );

	private const SETTINGS = array(
		// The site's configuration supplies a predictable uniqid(), so that pages repeat.
		'disable_functions'              => 'uniqid',
		'display_errors'                 => '0',
		'log_errors'                     => '1',
		'memory_limit'                   => '256M',
		'opcache.enable'                 => '1',
		'opcache.file_update_protection' => '0',
		'opcache.jit'                    => 'disable',
		'opcache.memory_consumption'     => '256',
		'opcache.revalidate_freq'        => '0',
	);

	private readonly string $socket;
	private readonly string $log;
	private readonly Process $master;

	/** @param array<string, string> $settings php.ini settings. */
	public static function with_extension( array $settings = array(), int $workers = 1 ): self {
		return new self( array( 'extension' => Machine::extension() ) + $settings, $workers );
	}

	/** @param array<string, string> $settings php.ini settings. */
	public static function without_extension( array $settings = array() ): self {
		return new self( $settings, 1 );
	}

	/** @param array<string, string> $settings */
	private function __construct( array $settings, private readonly int $workers ) {
		$folder       = TempDir::create( 'fpm' );
		$this->socket = "$folder/socket";
		$this->log    = "$folder/log";

		file_put_contents( "$folder/php.ini", self::php_ini( $settings + self::SETTINGS ) );
		file_put_contents(
			"$folder/fpm.conf",
			<<<CONF
			[global]
			error_log = $this->log
			[sites]
			listen = $this->socket
			pm = static
			pm.max_children = $workers
			CONF
		);

		$fpm          = Machine::program( 'php-fpm' . PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION, 'php-fpm' );
		$this->master = Process::serve(
			array( $fpm, '--nodaemonize', '--allow-to-run-as-root', '-c', "$folder/php.ini", '-y', "$folder/fpm.conf" ),
			$this->socket,
			$this->log,
			array( 'PHP_INI_SCAN_DIR' => "$folder/nothing" )
		);
	}

	public function get( Request $request ): Response {
		return ( new FastCgiCall( $this->socket, $request ) )->response();
	}

	/**
	 * Keeps every worker busy. What the caller does between two responses happens while others are being served.
	 *
	 * @param iterable<Request> $requests
	 * @return Generator<Request, Response>
	 */
	public function traffic( iterable $requests ): Generator {
		$calls = array();
		foreach ( $requests as $request ) {
			$calls[] = new FastCgiCall( $this->socket, $request );
			if ( count( $calls ) > $this->workers ) {
				$call = array_shift( $calls );
				yield $call->request => $call->response();
			}
		}
		foreach ( $calls as $call ) {
			yield $call->request => $call->response();
		}
	}

	/** @return list<string> The log's lines about workers that ended. None does of its own accord. */
	public function crashes(): array {
		return array_values( preg_grep( '/child \d+ exited/', file( $this->log ) ?: array() ) ?: array() );
	}

	public function stop(): void {
		$this->master->stop();
	}

	/** @param array<string, string> $settings */
	private static function php_ini( array $settings ): string {
		$lines = Machine::has_shared_extension( 'opcache' ) ? array( 'zend_extension=opcache' ) : array();
		foreach ( array_filter( self::EXTENSIONS, Machine::has_shared_extension( ... ) ) as $name ) {
			$lines[] = "extension=$name";
		}
		foreach ( $settings as $name => $value ) {
			$lines[] = "$name=\"$value\"";
		}
		return implode( "\n", $lines ) . "\n";
	}
}
