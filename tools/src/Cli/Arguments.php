<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Cli;

use WpHtmlNative\Tools\Failure;

/** A command line, checked against a command's usage. */
final class Arguments {
	/**
	 * @param list<string>          $operands
	 * @param array<string, string> $options
	 */
	private function __construct( public readonly array $operands, private readonly array $options ) {
	}

	/** @param list<string> $words */
	public static function parse( array $words, Usage $usage ): self {
		$forms = array();
		foreach ( array_keys( $usage->options ) as $form ) {
			$forms[ explode( '=', $form )[0] ] = $form;
		}

		$operands = array();
		$options  = array();
		foreach ( $words as $word ) {
			if ( ! str_starts_with( $word, '-' ) ) {
				$operands[] = $word;
				continue;
			}
			$parts = explode( '=', substr( $word, 2 ), 2 );
			$value = $parts[1] ?? '';
			$form  = $forms[ $parts[0] ] ?? throw new Failure( "Unknown option $word. See --help." );
			if ( str_contains( $form, '=' ) === ( '' === $value ) ) {
				throw new Failure( "Write $word as --$form." );
			}
			$options[ $parts[0] ] = $value;
		}

		if ( ! $usage->accepts_operands( count( $operands ) ) ) {
			throw new Failure( 'Expected ' . implode( ' ', $usage->operands ) . '. See --help.' );
		}
		return new self( $operands, $options );
	}

	public function has( string $name ): bool {
		return isset( $this->options[ $name ] );
	}

	public function string( string $name ): ?string {
		return $this->options[ $name ] ?? null;
	}

	public function integer( string $name, int $default_value, int $minimum = 1, int $maximum = 2_000_000_000 ): int {
		$range = array(
			'min_range' => $minimum,
			'max_range' => $maximum,
		);
		$value = filter_var( $this->options[ $name ] ?? $default_value, FILTER_VALIDATE_INT, array( 'options' => $range ) );
		return false === $value ? throw new Failure( "--$name must be a whole number from $minimum to $maximum." ) : $value;
	}
}
