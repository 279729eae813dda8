<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use RuntimeException;

/**
 * A child process that does not outlive the run.
 */
final class Process {
	private const POLL_MICROSECONDS = 10_000;

	/** @var resource */
	private $handle;
	private ?int $exit_code = null;

	public readonly int $pid;

	/**
	 * @param list<string>          $command
	 * @param string|null           $log         Takes the output, which otherwise goes where ours does.
	 * @param array<string, string> $environment Added to ours.
	 */
	public function __construct( array $command, ?string $log = null, array $environment = array(), ?string $directory = null ) {
		$streams = null === $log ? array() : array( array( 'null' ), array( 'file', $log, 'a' ), array( 'redirect', 1 ) );
		$handle  = proc_open( $command, $streams, $pipes, $directory, $environment + getenv() );
		if ( false === $handle ) {
			throw new RuntimeException( "Cannot start $command[0]." );
		}
		$this->handle = $handle;
		$this->pid    = $this->poll();
		Cleanup::at_exit( $this->stop( ... ) );
	}

	/**
	 * Runs a command that must succeed.
	 *
	 * @param list<string> $command
	 */
	public static function run( array $command ): void {
		exec( implode( ' ', array_map( escapeshellarg( ... ), $command ) ) . ' 2>&1', $output, $exit_code );
		if ( 0 !== $exit_code ) {
			throw new RuntimeException( implode( ' ', $command ) . " failed:\n" . implode( "\n", $output ) );
		}
	}

	/**
	 * Starts a server, and returns once it has opened its Unix socket.
	 *
	 * @param list<string>          $command
	 * @param array<string, string> $environment
	 */
	public static function serve( array $command, string $socket, string $log, array $environment = array() ): self {
		$server   = new self( $command, $log, $environment );
		$deadline = time() + 120;
		while ( false === @stream_socket_client( "unix://$socket" ) ) {
			if ( ! $server->is_running() || time() > $deadline ) {
				throw new RuntimeException( "$command[0] did not start:\n" . file_get_contents( $log ) );
			}
			usleep( self::POLL_MICROSECONDS );
		}
		return $server;
	}

	/** Returns the exit code, which is 128 plus the signal's number if one ended the process. */
	public function wait(): int {
		while ( $this->is_running() ) {
			usleep( self::POLL_MICROSECONDS );
		}
		return (int) $this->exit_code;
	}

	public function stop(): void {
		if ( $this->is_running() ) {
			proc_terminate( $this->handle );
			$this->wait();
		}
	}

	private function is_running(): bool {
		if ( null === $this->exit_code ) {
			$this->poll();
		}
		return null === $this->exit_code;
	}

	/** Returns the process id, and keeps the exit code, which PHP reports only once. */
	private function poll(): int {
		$status = proc_get_status( $this->handle );
		if ( ! $status['running'] ) {
			$this->exit_code = $status['signaled'] ? 128 + $status['termsig'] : $status['exitcode'];
		}
		return $status['pid'];
	}
}
