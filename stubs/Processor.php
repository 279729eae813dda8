<?php

namespace WpHtmlNative;

/**
 * Parses all of HTML as the standard says, and reads and edits whole elements.
 *
 * An edit is refused, and returns false, if it would change the tree outside its target.
 */
class Processor extends \WP_HTML_Processor {
	// What get_last_error() returns past each limit.
	public const ERROR_EXCEEDED_MAX_INPUT_BYTES = 'exceeded-max-input-bytes';
	public const ERROR_EXCEEDED_MAX_TOKENS = 'exceeded-max-tokens';
	public const ERROR_EXCEEDED_MAX_DEPTH = 'exceeded-max-depth';
	public const ERROR_EXCEEDED_MAX_CLONED_NODES = 'exceeded-max-cloned-nodes';

	/**
	 * A processor for HTML inside any element.
	 *
	 * @param string $html
	 * @param string $context Opening tags, outermost first, such as `<tr>` or `<svg><path>`.
	 * @param string $encoding
	 * @return static|null
	 */
	public static function create_fragment( $html, $context = '<body>', $encoding = 'UTF-8' ) {}

	/** The HTML inside the current element: its source where that holds just what the tree has, or else serialized. */
	public function get_inner_html(): ?string {}

	/** The HTML of the current element, with its own tags. */
	public function get_outer_html(): ?string {}

	/** The decoded text of the current node and its descendants. */
	public function get_text_content(): ?string {}

	/** The current token's bytes in the document, or null if it has none. */
	public function get_token_span(): ?\WP_HTML_Span {}

	/** Replaces the current element with raw HTML, and leaves the cursor just after that, on no token. */
	public function set_outer_html( string $html ): bool {}

	/**
	 * Inserts raw HTML at `beforebegin`, `afterbegin`, `beforeend` or `afterend`.
	 *
	 * @throws \ValueError For any other position.
	 */
	public function insert_adjacent_html( string $position, string $html ): bool {}

	/** Removes the current element with its content, and leaves the cursor in its place, on no token. */
	public function remove_element(): bool {}

	/** Replaces the current element's content with text, which it escapes. */
	public function set_text_content( string $text ): bool {}

	/** Why the last edit was refused, if it was. */
	public function get_refusal_reason(): ?string {}

	/**
	 * Moves to the next element that matches a CSS selector.
	 *
	 * @throws \ValueError If the selector is not valid.
	 */
	public function select( string $selector ): bool {}

	/**
	 * The tokenizer's errors, by the standard's names for them.
	 *
	 * @return list<array{code: string, line: int, column: int, offset: int}>
	 */
	public function get_parse_errors(): array {}
}
