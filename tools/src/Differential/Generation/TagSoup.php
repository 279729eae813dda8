<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

/** Generates a short document of more or less broken markup. */
final class TagSoup {
	private const PIECES = array(
		'opener'      => 32,
		'closer'      => 22,
		'text'        => 17,
		'nest'        => 8,
		'raw text'    => 8,
		'non-element' => 8,
		'stray'       => 4,
		'doctype'     => 1,
	);

	/** @var non-empty-list<string> The elements that this document is mostly about. */
	private readonly array $elements;

	/** @var list<string> Roughly, the open elements. Closing these in order gets the parser further than chance would. */
	private array $open = array();

	private function __construct() {
		$this->elements = array( ...Dice::pick( Vocabulary::FAMILIES ), ...Dice::pick( Vocabulary::FAMILIES ) );
	}

	public static function generate( int $pieces ): string {
		$soup = new self();
		$html = '';
		while ( $pieces-- > 0 ) {
			$html .= $soup->piece();
		}
		return $html;
	}

	private function piece(): string {
		return match ( Dice::weighted( self::PIECES ) ) {
			'opener'      => $this->opener(),
			'closer'      => array() === $this->open ? $this->opener() : self::closer( array_pop( $this->open ) ),
			'text'        => $this->text(),
			'nest'        => $this->nest(),
			'raw text'    => self::raw_text_element(),
			'non-element' => str_replace( '%', Dice::percent( 80 ) ? Strings::text() : Strings::raw_text(), Dice::pick( Vocabulary::NON_ELEMENTS ) ),
			'stray'       => self::closer( $this->name() ),
			'doctype'     => Dice::pick( Vocabulary::DOCTYPES ),
		};
	}

	private function name(): string {
		return Dice::percent( 85 ) ? Dice::pick( $this->elements ) : Strings::element_name();
	}

	private function opener(): string {
		// Nearly anything but a table's own parts makes the parser give up in a table.
		$name = $this->is_in_table_structure() && Dice::percent( 85 ) ? Dice::pick( Vocabulary::FAMILIES[1] ) : $this->name();
		if ( in_array( $name, Vocabulary::RAW_TEXT_ELEMENTS, true ) && Dice::percent( 80 ) ) {
			return self::tag( $name ) . Strings::text() . self::closer( $name );
		}
		$this->open[] = $name;
		return self::tag( $name );
	}

	private function text(): string {
		return $this->is_in_table_structure() && Dice::percent( 80 ) ? Dice::pick( Vocabulary::SPACES ) : Strings::text();
	}

	private function nest(): string {
		$nest = Dice::pick( Vocabulary::NESTS );
		preg_match_all( '/<([\w-]+)/', $nest, $names );
		array_push( $this->open, ...$names[1] );
		return $nest;
	}

	private function is_in_table_structure(): bool {
		return in_array( end( $this->open ), array( 'table', 'tbody', 'thead', 'tfoot', 'tr', 'colgroup', 'col' ), true );
	}

	private static function raw_text_element(): string {
		$name = Dice::pick( Vocabulary::RAW_TEXT_ELEMENTS );
		return self::tag( $name ) . Strings::raw_text() . ( Dice::percent( 96 ) ? self::closer( $name ) : '' );
	}

	private static function tag( string $name ): string {
		$tag = '<' . Strings::any_case( $name );
		for ( $count = Dice::percent( 2 ) ? 12 : Dice::pick( array( 0, 0, 0, 1, 1, 2, 3 ) ); $count > 0; $count-- ) {
			$tag .= ( Dice::percent( 94 ) ? Dice::pick( Vocabulary::SPACES ) : Dice::pick( array( '', '/', ' / ' ) ) ) . self::attribute();
		}
		return $tag . ( Dice::percent( 85 ) ? '>' : Dice::pick( array( '/>', '/>', ' />', ' >', '/ >', '//>' ) ) );
	}

	private static function closer( string $name ): string {
		return '</' . Strings::any_case( $name ) . ( Dice::percent( 93 ) ? '>' : Dice::pick( array( ' >', '/>', "\n>", "\f>", ' class=a>', ' a=">">' ) ) );
	}

	private static function attribute(): string {
		$name = Strings::attribute_name();
		if ( Dice::percent( 14 ) ) {
			return $name;
		}
		$value  = Strings::attribute_value( $name );
		$quote  = Dice::pick( array( '"', '"', '"', "'", '' ) );
		$equals = Dice::percent( 92 ) ? '=' : Dice::pick( array( ' =', '= ', "\n=\t", '==' ) );
		return $name . $equals . $quote . ( Dice::percent( 97 ) ? str_replace( $quote, '', $value ) : $value ) . $quote;
	}
}
