<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WpHtmlNative\Tools\Differential\Generation\Documents;
use WpHtmlNative\Tools\Differential\Generation\RandomScript;
use WpHtmlNative\Tools\Process\Job;
use WpHtmlNative\Tools\WordPress\Corpus;

/**
 * Writes down the calls that a seed makes on the reference.
 *
 * @implements Job<Sequence>
 */
final class RecordSeed implements Job {
	public function __construct( private readonly Corpus $corpus, private readonly int $seed ) {
	}

	public function run(): Sequence {
		$script = new RandomScript( $this->seed, new Documents( $this->corpus->documents() ) );
		return new Sequence( $script->setup(), Player::reference( $script )->calls );
	}
}
