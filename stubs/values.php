<?php
/**
 * The small value classes, as wp_html_native_load() declares them. On a site they are WordPress's own.
 */

/** A range of bytes in a document. */
class WP_HTML_Span {
	public function __construct( public int $start, public int $length ) {}
}

/** An edit: a range of bytes, and the raw text that takes their place. */
class WP_HTML_Text_Replacement {
	public function __construct( public int $start, public int $length, public string $text ) {}
}

/** A node, as expects_closer() and is_special() take it. */
class WP_HTML_Token {
	/** `html`, `svg` or `math`. */
	public string $namespace = 'html';

	public function __construct( public ?string $bookmark_name, public string $node_name, public bool $has_self_closing_flag ) {}
}

/** Where and why the HTML Processor stopped. It is returned, not thrown. */
class WP_HTML_Unsupported_Exception extends Exception {
	/**
	 * @param list<string> $stack_of_open_elements
	 * @param list<string> $active_formatting_elements
	 */
	public function __construct(
		string $message,
		public string $token_name,
		public int $token_at,
		public string $token,
		public array $stack_of_open_elements,
		public array $active_formatting_elements
	) {}
}

/** The parts of a DOCTYPE. */
class WP_HTML_Doctype_Info {
	public ?string $name;
	public ?string $public_identifier;
	public ?string $system_identifier;

	/** `no-quirks`, `limited-quirks` or `quirks`. */
	public string $indicated_compatibility_mode;

	private function __construct() {}

	/** Reads one whole DOCTYPE token. Null for anything else. */
	public static function from_doctype_token( string $doctype_html ): ?self {}
}
