<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

/** The kinds of text in a sweep's documents. */
enum Text: string {
	case Ascii      = 'ascii';
	case Cjk        = 'cjk';
	case References = 'references';

	/** Paragraphs with attributes and a link, after a doctype and a comment. Even 100 bytes hold one of each. */
	public function document( int $size ): string {
		$start     = '<!DOCTYPE html><!--' . $this->plain( 6 ) . '-->';
		$markup    = '<p class="a b" title="%1$s">%2$s<a id=x>%1$s</a></p>';
		$room      = $size - strlen( $start . sprintf( $markup, '', '' ) );
		$short     = $this->plain( min( 24, intdiv( $room, 4 ) ) );
		$paragraph = sprintf( $markup, $short, $this->plain( min( 240, $room - 2 * strlen( $short ) ) ) );

		return $start . str_repeat( $paragraph, intdiv( $size - strlen( $start ), strlen( $paragraph ) ) );
	}

	/** As many whole characters or references as fit. */
	public function plain( int $size ): string {
		$pieces = match ( $this ) {
			self::Ascii      => array( 'lorem ', 'ip', 'sum ', 'do', 'lor ', 'sit ' ),
			self::Cjk        => array( '漢', '字', 'と', 'か', 'な', '한', '글', '。' ),
			self::References => array( '&amp;', 'a', '&#233;', ' b ', '&hellip;', '&#x2019;', 's ' ),
		};
		$cycle  = implode( $pieces );
		$text   = str_repeat( $cycle, intdiv( $size, strlen( $cycle ) ) );
		foreach ( $pieces as $piece ) {
			if ( strlen( $text ) + strlen( $piece ) > $size ) {
				break;
			}
			$text .= $piece;
		}
		return $text;
	}
}
