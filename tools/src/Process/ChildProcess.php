<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Files;

/** One run of tools/worker.php. It ends when this object does. */
final class ChildProcess {
	/** A last resort: jobs that may loop set a limit of their own on CPU time. */
	private const SECONDS_TO_ANSWER = 600;
	private const SIGKILL           = 9;

	public readonly Channel $channel;
	public readonly Status $status;

	/** @var resource */
	private readonly mixed $process;

	/** @var resource What the process prints. */
	private readonly mixed $log;

	public function __construct( private readonly Backend $backend ) {
		$log_file  = Files::temporary();
		$this->log = fopen( $log_file, 'a+b' ) ?: throw new Failure( "Cannot open $log_file." );
		unlink( $log_file );

		$pipes         = array();
		$descriptors   = array( array( 'pipe', 'r' ), $this->log, $this->log, Channel::ANSWER_DESCRIPTOR => array( 'pipe', 'w' ) );
		$environment   = array( 'WP_DIR' => $backend->wordpress->root ) + getenv();
		// @mago-expect analysis:possibly-invalid-argument Its stub knows only the three standard descriptors.
		$this->process = proc_open( $backend->command(), $descriptors, $pipes, null, $environment ) ?: throw new Failure( 'Cannot start ' . PHP_BINARY . '.' );
		/** @var array{0: resource, 3: resource} $ends */
		$ends          = $pipes;
		$this->channel = new Channel( $ends[ Channel::ANSWER_DESCRIPTOR ], $ends[0] );

		try {
			$status = $this->answer();
		} catch ( WorkerDied $death ) {
			throw new Failure( "Cannot load the HTML API of {$backend->wordpress->root}. {$death->getMessage()}" );
		}
		assert( $status instanceof Status );
		$this->status = $status;
		if ( $backend->uses_extension ) {
			$this->require_extension();
		}
	}

	public function __destruct() {
		$this->kill();
		proc_close( $this->process );
	}

	/** @throws WorkerDied If none comes. */
	public function answer(): mixed {
		if ( ! $this->channel->wait( self::SECONDS_TO_ANSWER ) ) {
			$this->kill();
			throw $this->death( 'gave no answer in ' . self::SECONDS_TO_ANSWER . ' seconds' );
		}
		return $this->channel->receive() ?? throw $this->death( $this->ending() );
	}

	private function require_extension(): void {
		if ( ! $this->status->extension_loaded ) {
			throw new ExtensionUnavailable( rtrim( 'PHP ' . PHP_VERSION . " did not load the extension. Name a build for this PHP with --extension=PATH.\n{$this->output()}" ) );
		}
		if ( str_contains( $this->output(), '"wp_html_native" is already loaded' ) ) {
			throw new ExtensionUnavailable( 'php.ini already loads wp_html_native, so no other copy can be loaded. Leave out --extension, or remove that line.' );
		}
	}

	private function kill(): void {
		if ( proc_get_status( $this->process )['running'] ) {
			proc_terminate( $this->process, self::SIGKILL );
		}
	}

	/** Says how a process that has closed its pipe ended. */
	private function ending(): string {
		for ( $tries = 0; $tries < 5000; $tries++ ) {
			$status = proc_get_status( $this->process );
			if ( ! $status['running'] ) {
				return $status['signaled'] ? "crashed with signal {$status['termsig']}" : "exited with status {$status['exitcode']}";
			}
			usleep( 1000 );
		}
		$this->kill();
		return 'stopped answering';
	}

	private function death( string $how ): WorkerDied {
		return new WorkerDied( rtrim( sprintf( 'The %s process %s. %s', $this->backend->uses_extension ? 'native' : 'PHP', $how, $this->output() ) ) );
	}

	/** The start of what the process has printed. */
	private function output(): string {
		fseek( $this->log, 0, SEEK_END );
		rewind( $this->log );
		return trim( (string) fread( $this->log, 2000 ) );
	}
}
