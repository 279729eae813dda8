<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Differential;

use WP_HTML_Decoder;

/** Shows which of the decoder's methods reach an override through `static::`. */
final class LoggingDecoder extends WP_HTML_Decoder {
	/**
	 * @param string $context
	 * @param string $text
	 */
	public static function decode( $context, $text ): string {
		Events::add( 'decode', $context, $text );
		return parent::decode( $context, $text );
	}

	/** @param int $code_point */
	public static function code_point_to_utf8_bytes( $code_point ): string {
		Events::add( 'code_point_to_utf8_bytes', $code_point );
		return parent::code_point_to_utf8_bytes( $code_point );
	}
}
