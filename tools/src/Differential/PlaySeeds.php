<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WpHtmlNative\Tools\Differential\Generation\Documents;
use WpHtmlNative\Tools\Differential\Generation\RandomScript;
use WpHtmlNative\Tools\Process\Job;
use WpHtmlNative\Tools\WordPress\Corpus;

/**
 * Generates and plays a batch of seeds.
 *
 * @implements Job<Digests>
 */
final class PlaySeeds implements Job {
	/** @param array<int, int>|null $limits Those of the reference's digests, or null to be the reference. */
	public function __construct(
		private readonly Corpus $corpus,
		public readonly int $first_seed,
		public readonly int $count,
		private readonly ?array $limits = null,
	) {
	}

	/** The same seeds for the side under test. */
	public function following( Digests $reference ): self {
		return new self( $this->corpus, $this->first_seed, $this->count, $reference->limits );
	}

	public function run(): Digests {
		$documents = new Documents( $this->corpus->documents() );
		$bytes     = '';
		$limits    = array();
		for ( $seed = $this->first_seed; $seed < $this->first_seed + $this->count; $seed++ ) {
			$script     = new RandomScript( $seed, $documents );
			$transcript = null === $this->limits ? Player::reference( $script ) : Player::candidate( $script, $this->limits[ $seed ] ?? null );
			$bytes     .= $transcript->digest();
			$limit      = $transcript->limit();
			if ( null !== $limit ) {
				$limits[ $seed ] = $limit;
			}
		}
		return new Digests( $this->first_seed, $bytes, $limits );
	}
}
