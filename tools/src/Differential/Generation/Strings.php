<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

/** Random text, names and values, for documents and for arguments alike. */
final class Strings {
	/** @var non-empty-list<string>|null */
	private static ?array $references = null;

	public static function text(): string {
		$text = '';
		do {
			$roll  = Dice::between( 1, 100 );
			$text .= match ( true ) {
				$roll <= 40 => Dice::pick( Vocabulary::WORDS ),
				$roll <= 65 => Dice::pick( Vocabulary::SPACES ),
				$roll <= 88 => self::reference(),
				default     => Dice::pick( Vocabulary::ODD_BYTES ),
			};
		} while ( Dice::percent( 50 ) );
		return $text;
	}

	public static function raw_text(): string {
		$text = '';
		while ( Dice::percent( 70 ) ) {
			$text .= Dice::percent( 65 ) ? Dice::pick( Vocabulary::RAW_TEXT ) : self::text();
		}
		return $text;
	}

	public static function reference(): string {
		$roll = Dice::between( 1, 100 );
		return match ( true ) {
			$roll <= 65 => Dice::pick( Vocabulary::REFERENCES ),
			$roll <= 88 => '&' . self::reference_name() . Dice::pick( array( ';', ';', ';', '', '=', 'x;' ) ),
			default     => sprintf( Dice::pick( array( '&#%d;', '&#x%x;', '&#x%X', '&#0%d' ) ), self::code_point() ),
		};
	}

	public static function code_point(): int {
		return Dice::pick( array( 0, 0x7E, 0x90, 0x7F0, 0xD7F0, 0xDFF0, 0xFDC8, 0xFFF0, 0x10FFF0 ) ) + Dice::between( 0, 32 );
	}

	public static function element_name(): string {
		return self::any_case( Dice::pick( Dice::percent( 70 ) ? Dice::pick( Vocabulary::FAMILIES ) : array( ...Vocabulary::OTHER_ELEMENTS, ...Vocabulary::RAW_TEXT_ELEMENTS ) ) );
	}

	public static function attribute_name(): string {
		$roll = Dice::between( 1, 100 );
		return Dice::pick( $roll <= 72 ? Vocabulary::COMMON_ATTRIBUTES : ( $roll <= 94 ? Vocabulary::ODD_ATTRIBUTES : Vocabulary::SVG_ATTRIBUTES ) );
	}

	public static function attribute_value( string $name ): string {
		return match ( Dice::percent( 85 ) ? strtolower( $name ) : '' ) {
			'class'                        => self::classes(),
			'href', 'src', 'data-url'      => Dice::pick( Vocabulary::URLS ),
			'type', 'language', 'encoding' => Dice::pick( Vocabulary::TYPES ),
			default                        => Dice::percent( 10 ) ? '' : self::text(),
		};
	}

	public static function class_name(): string {
		return Dice::pick( Dice::percent( 90 ) ? Vocabulary::CLASSES : Vocabulary::ODD_CLASSES );
	}

	public static function any_case( string $name ): string {
		return Dice::percent( 88 ) ? $name : ( Dice::percent( 50 ) ? strtoupper( $name ) : ucfirst( $name ) );
	}

	private static function classes(): string {
		$classes = Dice::percent( 10 ) ? Dice::pick( Vocabulary::SPACES ) : '';
		do {
			$classes .= self::class_name() . Dice::pick( Vocabulary::SPACES );
		} while ( Dice::percent( 55 ) );
		return Dice::percent( 85 ) ? rtrim( $classes, " \t\f\r\n" ) : $classes;
	}

	/** PHP's own table has a name for each of the 1,510 characters that have any. */
	private static function reference_name(): string {
		/** @var non-empty-list<string> $references */
		$references       = self::$references ?? array_values( get_html_translation_table( HTML_ENTITIES, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
		self::$references = $references;
		return trim( Dice::pick( $references ), '&;' );
	}
}
