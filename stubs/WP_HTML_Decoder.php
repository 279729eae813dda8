<?php

/**
 * Decodes character references.
 */
class WP_HTML_Decoder {
	/**
	 * Whether a raw attribute value starts with the text, once decoded.
	 *
	 * @param string $haystack
	 * @param string $search_text
	 * @param string $case_sensitivity Or `ascii-case-insensitive`.
	 */
	public static function attribute_starts_with( $haystack, $search_text, $case_sensitivity = 'case-sensitive' ): bool {}

	/**
	 * Decodes raw text from between tags.
	 *
	 * @param string $text
	 */
	public static function decode_text_node( $text ): string {}

	/**
	 * Decodes a raw attribute value.
	 *
	 * @param string $text
	 */
	public static function decode_attribute( $text ): string {}

	/**
	 * Decodes either.
	 *
	 * @param string $context `attribute` or `data`.
	 * @param string $text
	 */
	public static function decode( $context, $text ): string {}

	/**
	 * Decodes the reference at a byte offset, if there is one.
	 *
	 * @param string $context `attribute` or `data`.
	 * @param string $text
	 * @param int $at
	 * @param int|null $match_byte_length Receives the length of the reference.
	 * @return string|null
	 */
	public static function read_character_reference( $context, $text, $at = 0, &$match_byte_length = null ) {}

	/**
	 * Encodes a code point, or U+FFFD for an invalid one.
	 *
	 * @param int $code_point
	 */
	public static function code_point_to_utf8_bytes( $code_point ): string {}
}
