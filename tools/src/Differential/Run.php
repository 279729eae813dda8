<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use Closure;
use WpHtmlNative\Tools\Cli\Progress;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\Process\WorkerDied;
use WpHtmlNative\Tools\WordPress\Corpus;

/** Plays a range of seeds on both sides in batches, and prints each difference, shrunk. */
final class Run {
	private const BATCH_SIZE = 1000;

	private readonly Tally $tally;

	/** @var array<string, int> The first seed that shrank to each reproduction. */
	private array $printed = array();

	public function __construct(
		private readonly Sides $sides,
		private readonly Corpus $corpus,
		private readonly int $max_differences,
		private readonly ?DigestCache $cache = null,
	) {
		$this->tally = new Tally();
	}

	public function play( int $first_seed, int $count ): Tally {
		$end   = $first_seed + $count;
		$batch = $this->batch( $first_seed, $end );
		$next  = $this->start_reference( $batch );
		while ( null !== $batch && ! $this->has_enough() ) {
			Progress::show( "sequences, {$this->tally->failed} failed", $batch->first_seed - $first_seed, $count );
			$current  = $batch;
			$expected = $next();
			$actual   = null === $expected ? null : $this->sides->native->submit( $current->following( $expected ) );

			// The reference works on the next batch while the other side works on this one.
			$batch = $this->batch( $current->first_seed + $current->count, $end );
			$next  = $this->start_reference( $batch );
			$seeds = self::differing( $expected, $actual );
			if ( array() !== $seeds ) {
				// Looking into them needs the reference too.
				$finished = $next();
				$next     = static fn(): ?Digests => $finished;
			}
			$this->count( $current, $expected, $seeds );
		}
		Progress::clear();
		return $this->tally;
	}

	private function batch( int $first_seed, int $end ): ?PlaySeeds {
		return $first_seed < $end ? new PlaySeeds( $this->corpus, $first_seed, min( self::BATCH_SIZE, $end - $first_seed ) ) : null;
	}

	private function has_enough(): bool {
		return $this->tally->failed >= $this->max_differences;
	}

	/** @return Closure(): ?Digests Gives null if the reference died. */
	private function start_reference( ?PlaySeeds $batch ): Closure {
		$cached = null === $batch ? null : $this->cache?->get( $batch );
		if ( null === $batch || null !== $cached ) {
			return static fn(): ?Digests => $cached;
		}

		$result = $this->sides->pure->submit( $batch );
		return function () use ( $batch, $result ): ?Digests {
			try {
				$digests = $result();
			} catch ( WorkerDied ) {
				return null;
			}
			$this->cache?->put( $batch, $digests );
			return $digests;
		};
	}

	/**
	 * @param (Closure(): Digests)|null $actual
	 * @return list<int>|WorkerDied|null The seeds that differ, the death of the side under test, or null if the reference died.
	 */
	private static function differing( ?Digests $expected, ?Closure $actual ): array|WorkerDied|null {
		try {
			return null === $actual ? null : $expected?->seeds_differing_from( $actual() );
		} catch ( WorkerDied $death ) {
			return $death;
		}
	}

	/** @param list<int>|WorkerDied|null $differing As differing() gives it. */
	private function count( PlaySeeds $batch, ?Digests $expected, array|WorkerDied|null $differing ): void {
		if ( ! is_array( $differing ) && $batch->count > 1 ) {
			$this->play_singly( $batch, $differing );
			return;
		}
		if ( null === $differing ) {
			$this->tally->skipped[] = $batch->first_seed;
			return;
		}

		$failing = array_flip( is_array( $differing ) ? $differing : array( $batch->first_seed ) );
		for ( $seed = $batch->first_seed; $seed < $batch->first_seed + $batch->count && ! $this->has_enough(); $seed++ ) {
			$this->tally->cut_short += (int) isset( $expected->limits[ $seed ] );
			if ( isset( $failing[ $seed ] ) ) {
				$this->report( $seed, $batch );
			} else {
				++$this->tally->passed;
			}
		}
	}

	/** Finds the seeds that end a process by playing them one at a time, which meets each hang only once more. */
	private function play_singly( PlaySeeds $batch, ?WorkerDied $death ): void {
		$failed_before = $this->tally->failed;
		for ( $seed = $batch->first_seed; $seed < $batch->first_seed + $batch->count && ! $this->has_enough(); $seed++ ) {
			$single = new PlaySeeds( $this->corpus, $seed, 1 );
			try {
				$expected = $this->sides->pure->run( $single );
				$actual   = $this->sides->native->submit( $single->following( $expected ) );
			} catch ( WorkerDied ) {
				$expected = null;
				$actual   = null;
			}
			$this->count( $single, $expected, self::differing( $expected, $actual ) );
		}

		if ( null !== $death && $failed_before === $this->tally->failed ) {
			--$this->tally->passed;
			$this->fail( "The seeds from $batch->first_seed fail in one batch of $batch->count, but none of them alone. {$death->getMessage()}\n" );
		}
	}

	private function report( int $seed, PlaySeeds $batch ): void {
		$difference = Difference::find( $this->sides, $this->sides->pure->run( new RecordSeed( $this->corpus, $seed ) ) );
		if ( null === $difference ) {
			$this->fail( "Seed $seed differs in the batch from seed $batch->first_seed, but not when played again: it depends on what ran before.\n" );
			return;
		}

		$source = Reproduction::of( Shrinker::shrink( $this->sides, $difference ), $this->sides->native_label() );
		$first  = $this->printed[ $source ] ??= $seed;
		$this->fail( $first === $seed ? "// Seed $seed differs:\n$source" : "// Seed $seed differs as seed $first does.\n" );
	}

	private function fail( string $report ): void {
		++$this->tally->failed;
		Progress::clear();
		echo "$report\n";
	}
}
