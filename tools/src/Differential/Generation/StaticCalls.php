<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

use WpHtmlNative\Tools\Differential\LoggingDecoder;
use WpHtmlNative\Tools\Differential\Player;
use WpHtmlNative\Tools\Differential\Setup;

/** Calls of the decoder and of the HTML Processor's static methods. */
final class StaticCalls {
	private const CONTEXTS = array( 'data', 'data', 'attribute', 'attribute', 'other' );

	public function __construct( private readonly Player $player, private readonly Setup $setup, private readonly Documents $documents ) {
	}

	public function make_some(): void {
		do {
			$this->setup->factory->builds_tree() && Dice::percent( 60 ) ? $this->processor() : $this->decoder();
		} while ( Dice::percent( 70 ) );
	}

	private function decoder(): void {
		$decoder = Dice::percent( 90 ) ? 'WP_HTML_Decoder' : LoggingDecoder::class;
		$before  = Dice::percent( 50 ) ? Strings::text() : '';
		$text    = $before . Strings::reference() . ( Dice::percent( 70 ) ? Strings::text() : '' );
		$offset  = Dice::percent( 80 ) ? strlen( $before ) : Dice::between( 0, strlen( $text ) + 1 );

		match ( Dice::between( 1, 6 ) ) {
			1       => $this->player->call( "$decoder::decode_text_node", $text ),
			2       => $this->player->call( "$decoder::decode_attribute", $text ),
			3       => $this->player->call( "$decoder::decode", Dice::pick( self::CONTEXTS ), $text ),
			4       => $this->player->call( Player::READ_REFERENCE, Dice::pick( self::CONTEXTS ), $text, $offset ),
			5       => $this->player->call( "$decoder::code_point_to_utf8_bytes", Strings::code_point() - 1 ),
			default => $this->starts_with( $decoder, Dice::percent( 70 ) ? $text : Dice::pick( Vocabulary::URLS ) ),
		};
	}

	private function starts_with( string $decoder, string $haystack ): void {
		$decoded = $this->player->call( 'WP_HTML_Decoder::decode_attribute', $haystack );
		$source  = is_string( $decoded ) && Dice::percent( 85 ) ? "{$decoded}x" : $haystack;
		$prefix  = substr( $source, 0, Dice::between( 0, strlen( $source ) ) );
		$this->player->call(
			"$decoder::attribute_starts_with",
			$haystack,
			Dice::percent( 30 ) ? strtoupper( $prefix ) : $prefix,
			...Dice::pick( array( array(), array( 'case-sensitive' ), array( 'ascii-case-insensitive' ), array( 'ascii-case-insensitive' ) ) )
		);
	}

	private function processor(): void {
		$roll = Dice::between( 1, null === $this->setup->subclass ? 95 : 100 );
		match ( true ) {
			$roll <= 40 => $this->normalize(),
			$roll <= 55 => $this->player->call( 'static::is_void', Strings::element_name() ),
			$roll <= 80 => $this->player->call( 'static::is_special', Dice::percent( 50 ) ? Strings::element_name() : TokenCalls::token() ),
			$roll <= 88 => $this->player->call( 'static::create_fragment', ...Dice::pick( array( array( null ), array( 5 ), array( '', '<div>' ), array( '', '<body>', 'utf-8' ), array( '', '<body>', 'UTF-8' ) ) ) ),
			$roll <= 95 => $this->player->call( 'static::create_full_parser', ...Dice::pick( array( array( null ), array( array() ), array( '', 'latin1' ), array( '', 'UTF-8' ) ) ) ),
			default     => $this->player->call( 'encoding_of', Dice::pick( array( 'utf-8', " UTF8\n", 'unicode-1-1-utf-8', 'x-unicode20utf8', 'latin1', '' ) ) ),
		};
	}

	private function normalize(): void {
		// With a small limit a subclass can fail to make its fragment, and normalize() then calls a method on null.
		$class_name = array() === $this->setup->subclass?->constants ? 'static' : 'WP_HTML_Processor';
		$this->player->call( "$class_name::normalize", $this->documents->document( false ) );
	}
}
