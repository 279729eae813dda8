<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Cli;

/** Figures and tables for people, and JSON for programs. */
final class Format {
	public static function time( float $nanoseconds ): string {
		return self::scaled( $nanoseconds, array( 'ns', 'us', 'ms', 's' ) );
	}

	public static function bytes( int $bytes ): string {
		return self::scaled( $bytes, array( 'B', 'KB', 'MB', 'GB' ) );
	}

	/** Rounds down, so that 0.999 never reads as level. */
	public static function ratio( float $ratio ): string {
		return $ratio < 10 ? sprintf( '%.2fx', floor( $ratio * 100 ) / 100 ) : sprintf( '%.1fx', floor( $ratio * 10 ) / 10 );
	}

	/**
	 * @param list<string>       $headings
	 * @param list<list<string>> $rows
	 * @param int                $text_columns How many columns are aligned left, before the figures.
	 */
	public static function table( array $headings, array $rows, int $text_columns = 1 ): string {
		$rows  = array( $headings, ...$rows );
		$lines = array_fill( 0, count( $rows ), '' );
		foreach ( array_keys( $headings ) as $column ) {
			$cells = array_column( $rows, $column );
			$width = max( 0, ...array_map( 'strlen', $cells ) );
			foreach ( $cells as $row => $cell ) {
				$lines[ $row ] .= str_pad( $cell, $width, ' ', $column < $text_columns ? STR_PAD_RIGHT : STR_PAD_LEFT ) . '  ';
			}
		}
		return implode( "\n", array_map( 'rtrim', $lines ) ) . "\n";
	}

	/** @param array<string, mixed> $report */
	public static function json( array $report ): string {
		return json_encode( $report, JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR ) . "\n";
	}

	/** @param non-empty-list<string> $units Each a thousand times the last. */
	private static function scaled( float $value, array $units ): string {
		for ( $unit = 0; $value >= 999.5 && isset( $units[ $unit + 1 ] ); $unit++ ) {
			$value /= 1000;
		}
		return sprintf( '%.*f %s', $value >= 99.95 || floor( $value ) === $value ? 0 : 1, $value, $units[ $unit ] );
	}
}
