<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/**
 * What happened when a script was played. Step 0 makes the processor, and step n is call n - 1.
 *
 * @phpstan-import-type Call from Sequence
 */
final class Transcript {
	/** @var list<Call> The calls that were made. */
	public array $calls = array();

	/** @var list<mixed> What each step returned. */
	public array $values = array();

	/** @var array<int, list<array<mixed>>> The events of the steps that had any. */
	public array $events = array();

	/** The PHP warning or error at which the script stopped. That step is not among the values. */
	public ?string $fault = null;

	/** How many steps of the other side to compare, or null for all that it makes. */
	public function limit(): ?int {
		return null === $this->fault ? null : count( $this->values );
	}

	/** Eight bytes. */
	public function digest(): string {
		return hash( 'xxh3', serialize( array( $this->values, $this->events ) ), true );
	}

	/** The first step with another outcome in the other transcript. */
	public function first_difference( self $other ): ?int {
		for ( $step = 0, $end = max( count( $this->values ), count( $other->values ) ); $step < $end; $step++ ) {
			if ( $this->outcome( $step ) !== $other->outcome( $step ) ) {
				return $step;
			}
		}
		return null;
	}

	/** @return array{mixed, list<array<mixed>>}|null Null if there was no such step. */
	public function outcome( int $step ): ?array {
		return $step < count( $this->values ) ? array( $this->values[ $step ], $this->events[ $step ] ?? array() ) : null;
	}
}
