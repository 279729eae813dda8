<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/**
 * A script as plain data, which can be shrunk and printed.
 *
 * A call is a name and arguments. The name is a method of the processor, `Class::method`,
 * `static::method` on the processor's class, or one of Player's constants.
 *
 * @phpstan-type Call array{string, list<mixed>}
 */
final class Sequence implements Script {
	/** @param list<Call> $calls */
	public function __construct( public readonly Setup $setup, public readonly array $calls ) {
	}

	public function setup(): Setup {
		return $this->setup;
	}

	public function perform( Player $player ): void {
		foreach ( $this->calls as list( $name, $arguments ) ) {
			$player->call( $name, ...$arguments );
		}
	}

	public function with_setup( Setup $setup ): self {
		return new self( $setup, $this->calls );
	}

	/** @param list<Call> $calls */
	public function with_calls( array $calls ): self {
		return new self( $this->setup, $calls );
	}
}
