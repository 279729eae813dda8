<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

/** Runs jobs on a backend, in a process that is proven to be that backend and is replaced if it dies. */
final class Worker {
	private ?ChildProcess $process = null;

	/** True until a job's result is collected. After a death it stays true, so the next job gets a new process. */
	private bool $is_busy = false;

	public function __construct( public readonly Backend $backend ) {
	}

	public function status(): Status {
		return $this->process()->status;
	}

	/**
	 * @template TResult
	 * @param Job<TResult> $job
	 * @return TResult
	 * @throws WorkerDied If the job ends the process.
	 */
	public function run( Job $job ): mixed {
		return $this->submit( $job )();
	}

	/**
	 * Starts a job without waiting for it. The next job abandons it, unless its result has been collected.
	 *
	 * @template TResult
	 * @param Job<TResult> $job
	 * @return \Closure(): TResult Waits for the result, and throws WorkerDied if the job ended the process.
	 */
	public function submit( Job $job ): \Closure {
		if ( $this->is_busy ) {
			$this->process = null;
		}
		$process = $this->process();
		$process->channel->send( $job );
		$this->is_busy = true;

		return function () use ( $process ): mixed {
			/** @var TResult $result */
			$result        = $process->answer();
			$this->is_busy = false;
			return $result;
		};
	}

	private function process(): ChildProcess {
		if ( null === $this->process ) {
			$process = new ChildProcess( $this->backend );
			$this->backend->verify( $process->status );
			$this->process = $process;
		}
		return $this->process;
	}
}
