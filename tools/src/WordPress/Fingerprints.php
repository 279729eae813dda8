<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\WordPress;

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Files;

/** The file of `RELEASE SHA256 PATH` lines that is compiled into the extension. Paths are relative to wp-includes. */
final class Fingerprints {
	public const OPTIONS = array( 'fingerprints=FILE' => 'The list of fingerprints. Default: data/fingerprints.txt.' );

	private const RELEASE = '\d+\.\d+';

	/** @param non-empty-array<string, array<string, list<string>>> $hashes By release, then by path. */
	private function __construct( public readonly string $file, private readonly array $hashes ) {
	}

	public static function read( ?string $file ): self {
		$file ??= Files::in_project( 'data/fingerprints.txt' );
		$hashes = array();
		foreach ( explode( "\n", Files::read( $file ) ) as $index => $line ) {
			$line   = trim( explode( '#', $line )[0] );
			$fields = array();
			if ( 1 === preg_match( '/^(' . self::RELEASE . ')\s+([0-9a-f]{64})\s+(\S+)$/', $line, $fields ) ) {
				$hashes[ $fields[1] ][ $fields[3] ][] = $fields[2];
			} elseif ( '' !== $line ) {
				throw new Failure( sprintf( 'Line %d of %s is not "RELEASE SHA256 PATH".', $index + 1, $file ) );
			}
		}
		return new self( $file, $hashes ?: throw new Failure( "$file lists no fingerprints." ) );
	}

	public function has_release( string $release ): bool {
		return isset( $this->hashes[ $release ] );
	}

	/**
	 * The files that are not as a release has them. A release that is not listed needs every path that any other has.
	 *
	 * @return array<string, ?string> The hash of each by its path, or null if there is no such file.
	 */
	public function differences( Installation $wordpress, string $release ): array {
		$differences = array();
		foreach ( array_keys( $this->hashes[ $release ] ?? array_merge( ...array_values( $this->hashes ) ) ) as $path ) {
			$file = $wordpress->included( $path );
			$hash = is_file( $file ) ? hash( 'sha256', Files::read( $file ) ) : null;
			if ( ! in_array( $hash, $this->hashes[ $release ][ $path ] ?? array(), true ) ) {
				$differences[ $path ] = $hash;
			}
		}
		return $differences;
	}

	/** The release from which the fewest files differ, and among those the closest in version. */
	public function nearest_release( Installation $wordpress ): string {
		$distances = array();
		foreach ( array_keys( $this->hashes ) as $release ) {
			// After x.9 comes (x+1).0, so the numbers are evenly spaced as decimals.
			$distances[] = array( count( $this->differences( $wordpress, $release ) ), abs( floatval( $release ) - floatval( $wordpress->version() ) ), $release );
		}
		return min( $distances )[2];
	}

	/**
	 * Appends the lines that an installation needs to be known as a release.
	 *
	 * @return list<string> Those lines.
	 */
	public function add( Installation $wordpress, string $release ): array {
		if ( 1 !== preg_match( '/^' . self::RELEASE . '$/D', $release ) ) {
			throw new Failure( "A release is two numbers, such as 7.1, and not $release." );
		}

		$lines = array();
		foreach ( $this->differences( $wordpress, $release ) as $path => $hash ) {
			$lines[] = null === $hash ? throw new Failure( "$wordpress->root has no wp-includes/$path. Nothing was added." ) : "$release $hash $path";
		}
		if ( array() !== $lines ) {
			$separator = str_ends_with( Files::read( $this->file ), "\n" ) ? '' : "\n";
			Files::write( $this->file, $separator . implode( "\n", $lines ) . "\n", FILE_APPEND );
		}
		return $lines;
	}
}
