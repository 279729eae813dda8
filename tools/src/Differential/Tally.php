<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** The counts of a differential run. */
final class Tally {
	public int $passed = 0;
	public int $failed = 0;

	/** Sequences compared only up to a call on which WordPress raises a PHP warning or error. */
	public int $cut_short = 0;

	/** @var list<int> Seeds on which WordPress's own PHP hangs or dies. They neither pass nor fail. */
	public array $skipped = array();

	public function summary(): string {
		$text = sprintf( "%d compared only up to a PHP warning or error in WordPress (%.1f%%)\n", $this->cut_short, 100 * $this->cut_short / max( 1, $this->passed + $this->failed ) );
		if ( array() !== $this->skipped ) {
			$text .= sprintf( "%d skipped, as WordPress's own PHP hangs or dies on them: seeds %s\n", count( $this->skipped ), implode( ', ', $this->skipped ) );
		}
		return "$text$this->passed passed, $this->failed failed\n";
	}
}
