<?php

/**
 * Walks HTML as a tree, implied tags included. It stops at markup that WordPress does not support.
 */
class WP_HTML_Processor extends WP_HTML_Tag_Processor {
	public const MAX_BOOKMARKS = 10000;
	public const PROCESS_NEXT_NODE = 'process-next-node';
	public const REPROCESS_CURRENT_NODE = 'reprocess-current-node';
	public const PROCESS_CURRENT_NODE = 'process-current-node';
	public const ERROR_UNSUPPORTED = 'unsupported';
	public const ERROR_EXCEEDED_MAX_BOOKMARKS = 'exceeded-max-bookmarks';
	public const CONSTRUCTOR_UNLOCK_CODE = 'Use WP_HTML_Processor::create_fragment() instead of calling the class constructor directly.';

	/**
	 * A processor for HTML inside BODY. Null for any other context or encoding.
	 *
	 * @param string $html
	 * @param string $context
	 * @param string $encoding
	 * @return static|null
	 */
	public static function create_fragment( $html, $context = '<body>', $encoding = 'UTF-8' ) {}

	/**
	 * A processor for a whole document. Null for any other encoding.
	 *
	 * @param string $html
	 * @param string $known_definite_encoding
	 * @return static|null
	 */
	public static function create_full_parser( $html, $known_definite_encoding = 'UTF-8' ) {}

	/**
	 * For subclasses, which pass CONSTRUCTOR_UNLOCK_CODE. Others use the two factories.
	 *
	 * @param string $html
	 * @param string|null $use_the_static_create_methods_instead
	 */
	public function __construct( $html, $use_the_static_create_methods_instead = null ) {}

	/** Why parsing stopped early, if it did. */
	public function get_last_error(): ?string {}

	/**
	 * The details of the unsupported markup that stopped parsing.
	 *
	 * @return WP_HTML_Unsupported_Exception|null
	 */
	public function get_unsupported_exception() {}

	/**
	 * Moves to the next tag that fits a name or a query.
	 *
	 * @param string|array{tag_name?: ?string, class_name?: ?string, match_offset?: ?int, tag_closers?: ?string, breadcrumbs?: list<string>}|null $query
	 */
	public function next_tag( $query = null ): bool {}

	/**
	 * Whether the path to the current element ends in these names. `*` stands for any one.
	 *
	 * @param list<string> $breadcrumbs
	 */
	public function matches_breadcrumbs( $breadcrumbs ): bool {}

	/** Whether a closer will be visited for the node, by default the current one. */
	public function expects_closer( ?WP_HTML_Token $node = null ): ?bool {}

	/**
	 * Runs tree construction on one token. Use next_token() to walk a document.
	 *
	 * @param string $node_to_process
	 */
	public function step( $node_to_process = self::PROCESS_NEXT_NODE ): bool {}

	/**
	 * The names on the path to the current node, outermost first.
	 *
	 * @return list<string>
	 */
	public function get_breadcrumbs(): array {}

	/** The length of that path. */
	public function get_current_depth(): int {}

	/** A fragment in well-formed syntax, or null if it is unsupported. */
	public static function normalize( string $html ): ?string {}

	/** The input in well-formed syntax. Null if it is unsupported, or the cursor has moved. */
	public function serialize(): ?string {}

	/** The current token in well-formed syntax. */
	public function serialize_token(): string {}

	/**
	 * Yields each of the tag's class names once. Null on an implied tag.
	 *
	 * @return Generator<int, string>|null
	 */
	public function class_list() {}

	/**
	 * Forgets a bookmark, and says whether there was one.
	 *
	 * @param string $bookmark_name
	 */
	public function release_bookmark( $bookmark_name ): bool {}

	/**
	 * Remembers the current token for seek(). An implied token is refused.
	 *
	 * @param string $bookmark_name
	 */
	public function set_bookmark( $bookmark_name ): bool {}

	/**
	 * Replaces the element's content with raw HTML, unless that would change the tree outside it. This is no sanitiser.
	 *
	 * @return bool
	 */
	public function set_inner_html( string $html ) {}

	/**
	 * Whether the element is in the standard's "special" category.
	 *
	 * @param string|WP_HTML_Token $tag_name
	 */
	public static function is_special( $tag_name ): bool {}

	/**
	 * Whether the element can have no content, as IMG cannot.
	 *
	 * @param string $tag_name
	 */
	public static function is_void( $tag_name ): bool {}

	/** `UTF-8` for any of its labels, and otherwise null. */
	protected static function get_encoding( string $label ): ?string {}
}
