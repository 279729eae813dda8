<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** The outcomes of consecutive seeds, small enough to exchange and to keep by the million. */
final class Digests {
	private const BYTES_EACH = 8;

	/** @param array<int, int> $limits By seed, the step at which the reference raised a PHP warning or error. */
	public function __construct( public readonly int $first_seed, private readonly string $bytes, public readonly array $limits ) {
	}

	/** @return list<int> */
	public function seeds_differing_from( self $other ): array {
		$differing = array_diff_assoc( str_split( $this->bytes, self::BYTES_EACH ), str_split( $other->bytes, self::BYTES_EACH ) );
		return array_map( fn( int $index ): int => $this->first_seed + $index, array_keys( $differing ) );
	}
}
