<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

/** Makes documents: slices of real HTML, tag soup, or both, and sometimes damaged. */
final class Documents {
	private const PAGE_STARTS = array( '', '', '<html>', '<body>', "\n<html lang=en><head><title>T</title></head>\n<body class=a>", '<head>', '<!--c--> ' );
	private const PAGE_ENDS   = array( '', '', '', '</body></html>', "</body>\n</html>\n", '</html><!--c-->', '</body><p>' );

	/** @param non-empty-list<string> $corpus */
	public function __construct( private readonly array $corpus ) {
	}

	/** @param bool $is_page Whether to favour what only a whole document has. */
	public function document( bool $is_page ): string {
		$roll = Dice::between( 1, 100 );
		$html = match ( true ) {
			$roll <= 22 => $this->slice( Dice::between( 20, 500 ) ),
			$roll <= 23 => $this->slice( Dice::between( 500, 4000 ) ),
			$roll <= 30 => self::insert( $this->slice( Dice::between( 20, 300 ) ), TagSoup::generate( 2 ) ),
			$roll <= 94 => TagSoup::generate( Dice::between( 1, 14 ) ),
			default     => TagSoup::generate( Dice::between( 0, 40 ) ),
		};
		if ( Dice::percent( $is_page ? 70 : 4 ) ) {
			$html = ( Dice::percent( 70 ) ? Dice::pick( Vocabulary::DOCTYPES ) : '' ) . Dice::pick( self::PAGE_STARTS ) . $html . Dice::pick( self::PAGE_ENDS );
		}
		return self::damage( $html );
	}

	private function slice( int $length ): string {
		$document = Dice::pick( $this->corpus );
		$start    = Dice::percent( 15 ) ? 0 : Dice::between( 0, strlen( $document ) - 1 );
		if ( Dice::percent( 10 ) ) {
			return substr( $document, $start, $length );
		}

		// From one tag to another.
		$slice = substr( $document, (int) strpos( $document, '<', $start ), $length );
		return substr( $slice, 0, ( strrpos( $slice, '>' ) ?: $length ) + 1 );
	}

	private static function damage( string $html ): string {
		$roll = Dice::between( 1, 100 );
		return match ( true ) {
			$roll <= 8  => substr( $html, 0, Dice::between( 0, strlen( $html ) ) ),
			$roll <= 12 => substr( $html, 0, -Dice::between( 1, 4 ) ),
			$roll <= 17 => self::insert( $html, Dice::pick( Vocabulary::ODD_BYTES ) ),
			$roll <= 20 => substr_replace( $html, '', Dice::between( 0, strlen( $html ) ), 1 ),
			$roll <= 22 => strtoupper( $html ),
			default     => $html,
		};
	}

	private static function insert( string $html, string $piece ): string {
		return substr_replace( $html, $piece, Dice::between( 0, strlen( $html ) ), 0 );
	}
}
