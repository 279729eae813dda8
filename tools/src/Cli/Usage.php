<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Cli;

/** What a command accepts. Both its help and the checking of its arguments come from this. */
final class Usage {
	/** @var array<string, string> */
	public readonly array $options;

	/**
	 * @param list<string>          $operands Such as `DIR`, `DIR...` (one or more) or `[FILES...]` (any number).
	 * @param array<string, string> $options  Descriptions by `name` for a switch, or by `name=VALUE`.
	 */
	public function __construct(
		public readonly string $summary,
		public readonly array $operands,
		array $options,
		private readonly string $details,
	) {
		$this->options = $options + array(
			'extension=PATH' => 'The extension to load. Default: the one that PHP already loads, else target/release/libwp_html_native.so.',
			'help'           => 'Show this text.',
		);
	}

	public function accepts_operands( int $count ): bool {
		$required = count( array_filter( $this->operands, static fn( string $operand ): bool => '[' !== $operand[0] ) );
		return $count === $required || ( $count > $required && str_contains( implode( $this->operands ), '...' ) );
	}

	public function help( string $command ): string {
		$text = "Usage: wp-html-native $command " . implode( ' ', $this->operands ) . " [OPTIONS]\n\n"
			. wordwrap( "$this->summary\n\n$this->details", 100 ) . "\n\nOptions:\n";
		foreach ( $this->options as $option => $description ) {
			$text .= sprintf( "  --%-20s%s\n", $option, wordwrap( $description, 76, "\n" . str_repeat( ' ', 24 ) ) );
		}
		return $text;
	}
}
