<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WpHtmlNative\Tools\Process\Job;

/**
 * Plays one sequence and returns all that happened.
 *
 * @implements Job<Transcript>
 */
final class PlaySequence implements Job {
	/** @param ?int $limit For the side under test, the limit of the reference's transcript. */
	public function __construct(
		private readonly Sequence $sequence,
		private readonly bool $is_reference,
		private readonly ?int $limit = null,
	) {
	}

	public function run(): Transcript {
		return $this->is_reference ? Player::reference( $this->sequence ) : Player::candidate( $this->sequence, $this->limit );
	}
}
