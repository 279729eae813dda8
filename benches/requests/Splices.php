<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use WP_HTML_Text_Replacement;

/**
 * What core's subclasses do beyond the public API.
 */
trait Splices {
	public function splice( int $start, int $length, string $text ): void {
		$this->lexical_updates[] = new WP_HTML_Text_Replacement( $start, $length, $text );
	}
}
