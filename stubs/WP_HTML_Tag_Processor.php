<?php

/**
 * Scans HTML token by token and edits it in place. It knows nothing of nesting.
 */
class WP_HTML_Tag_Processor {
	public const MAX_BOOKMARKS = 10;
	public const MAX_SEEK_OPS = 1000;
	public const ADD_CLASS = true;
	public const REMOVE_CLASS = false;
	public const SKIP_CLASS = null;
	public const STATE_MATCHED_TAG = 'STATE_MATCHED_TAG';
	public const STATE_TEXT_NODE = 'STATE_TEXT_NODE';
	public const STATE_CDATA_NODE = 'STATE_CDATA_NODE';
	public const STATE_COMMENT = 'STATE_COMMENT';
	public const STATE_DOCTYPE = 'STATE_DOCTYPE';
	public const STATE_PRESUMPTUOUS_TAG = 'STATE_PRESUMPTUOUS_TAG';
	public const STATE_FUNKY_COMMENT = 'STATE_WP_FUNKY';
	public const STATE_PROCESSING_INSTRUCTION = 'STATE_PROCESSING_INSTRUCTION';
	public const STATE_READY = 'STATE_READY';
	public const STATE_COMPLETE = 'STATE_COMPLETE';
	public const STATE_INCOMPLETE_INPUT = 'STATE_INCOMPLETE_INPUT';
	public const COMMENT_AS_ABRUPTLY_CLOSED_COMMENT = 'COMMENT_AS_ABRUPTLY_CLOSED_COMMENT';
	public const COMMENT_AS_CDATA_LOOKALIKE = 'COMMENT_AS_CDATA_LOOKALIKE';
	public const COMMENT_AS_HTML_COMMENT = 'COMMENT_AS_HTML_COMMENT';
	public const COMMENT_AS_PI_NODE_LOOKALIKE = 'COMMENT_AS_PI_NODE_LOOKALIKE';
	public const COMMENT_AS_INVALID_HTML = 'COMMENT_AS_INVALID_HTML';
	public const TEXT_IS_GENERIC = 'TEXT_IS_GENERIC';
	public const TEXT_IS_NULL_SEQUENCE = 'TEXT_IS_NULL_SEQUENCE';
	public const TEXT_IS_WHITESPACE = 'TEXT_IS_WHITESPACE';
	public const NO_QUIRKS_MODE = 'no-quirks-mode';
	public const QUIRKS_MODE = 'quirks-mode';

	/**
	 * The document, without the edits that are still pending.
	 *
	 * @var string
	 */
	protected $html;

	/**
	 * What the cursor is on: one of the STATE_ constants.
	 *
	 * @var string
	 */
	protected $parser_state = self::STATE_READY;

	/**
	 * In quirks mode, class names match in either case.
	 *
	 * @var string
	 */
	protected $compat_mode = self::NO_QUIRKS_MODE;

	/**
	 * On a comment, one of the COMMENT_AS_ constants.
	 *
	 * @var string|null
	 */
	protected $comment_type;

	/**
	 * One of the TEXT_IS_ constants.
	 *
	 * @var string
	 */
	protected $text_node_classification = self::TEXT_IS_GENERIC;

	/**
	 * Where each bookmarked token is. The HTML Processor puts `_` before a name.
	 *
	 * @var array<array-key, WP_HTML_Span>
	 */
	protected $bookmarks = array();

	/**
	 * The pending edits. A subclass may add its own.
	 *
	 * @var array<array-key, WP_HTML_Text_Replacement>
	 */
	protected $lexical_updates = array();

	/**
	 * How many seeks have counted against MAX_SEEK_OPS.
	 *
	 * @var int
	 */
	protected $seek_count = 0;

	/**
	 * Starts before the first token.
	 *
	 * @param string $html
	 */
	public function __construct( $html ) {}

	/** Reads what follows as `html`, `svg` or `math`. */
	public function change_parsing_namespace( string $new_namespace ): bool {}

	/**
	 * Moves to the next tag that fits a name or a query.
	 *
	 * @param string|array{tag_name?: ?string, class_name?: ?string, match_offset?: ?int, tag_closers?: ?string}|null $query
	 */
	public function next_tag( $query = null ): bool {}

	/** Moves to the next token of any kind. */
	public function next_token(): bool {}

	/** Whether the input ended in the middle of a token. */
	public function paused_at_incomplete_token(): bool {}

	/**
	 * Yields each of the tag's class names once, decoded.
	 *
	 * @return Generator<int, string>
	 */
	public function class_list() {}

	/**
	 * Whether the tag has the class, or null when not on a tag.
	 *
	 * @param string $wanted_class
	 */
	public function has_class( $wanted_class ): ?bool {}

	/**
	 * Remembers the current token for seek().
	 *
	 * @param string $name
	 */
	public function set_bookmark( $name ): bool {}

	/**
	 * Forgets a bookmark, and says whether there was one.
	 *
	 * @param string $name
	 */
	public function release_bookmark( $name ): bool {}

	/**
	 * Whether a bookmark has this name.
	 *
	 * @param string $bookmark_name
	 */
	public function has_bookmark( $bookmark_name ): bool {}

	/**
	 * Moves to a bookmark, forwards or back.
	 *
	 * @param string $bookmark_name
	 */
	public function seek( $bookmark_name ): bool {}

	/**
	 * The decoded value: true for an attribute that has none, and null for a missing one.
	 *
	 * @param string $name
	 * @return string|true|null
	 */
	public function get_attribute( $name ) {}

	/**
	 * The matching names in lower case, or null when not on an opener.
	 *
	 * @param string $prefix
	 * @return list<string>|null
	 */
	public function get_attribute_names_with_prefix( $prefix ): ?array {}

	/** `html`, `svg` or `math`. */
	public function get_namespace(): string {}

	/** The tag's name in upper case. */
	public function get_tag(): ?string {}

	/** The tag's name as its namespace spells it, such as `foreignObject`. */
	public function get_qualified_tag_name(): ?string {}

	/**
	 * An attribute's name as the tag's namespace spells it, such as `viewBox`.
	 *
	 * @param string $attribute_name
	 */
	public function get_qualified_attribute_name( $attribute_name ): ?string {}

	/** Whether the tag ends in `/>`, which closes only a foreign element. */
	public function has_self_closing_flag(): bool {}

	/** Whether the token is an end tag. */
	public function is_tag_closer(): bool {}

	/** The kind of token, such as `#tag`, `#text` or `#comment`. */
	public function get_token_type(): ?string {}

	/** The name that the token's DOM node would have. */
	public function get_token_name(): ?string {}

	/** On a comment, the syntax that made it: one of the COMMENT_AS_ constants. */
	public function get_comment_type(): ?string {}

	/** On a comment, all of the text that a browser would give it. */
	public function get_full_comment_text(): ?string {}

	/** Splits leading whitespace or NUL bytes off the current text, as a token of their own. */
	public function subdivide_text_appropriately(): bool {}

	/** The decoded text of a text node, a comment, or an element such as SCRIPT or TITLE. */
	public function get_modifiable_text(): string {}

	/** Replaces that text and escapes it. Refuses text that would break out. */
	public function set_modifiable_text( string $plaintext_content ): bool {}

	/**
	 * Sets an attribute to an unescaped value. True gives it no value, and false removes it.
	 *
	 * @param string $name
	 * @param string|bool $value
	 */
	public function set_attribute( $name, $value ): bool {}

	/**
	 * Removes an attribute and any duplicates of it.
	 *
	 * @param string $name
	 */
	public function remove_attribute( $name ): bool {}

	/**
	 * Adds a class unless the tag has it.
	 *
	 * @param string $class_name
	 */
	public function add_class( $class_name ): bool {}

	/**
	 * Removes a class, and the attribute with the last one.
	 *
	 * @param string $class_name
	 */
	public function remove_class( $class_name ): bool {}

	/** The document with all edits applied. */
	public function get_updated_html(): string {}

	/** The same as get_updated_html(). */
	public function __toString(): string {}

	/** On a DOCTYPE, its parts. */
	public function get_doctype_info(): ?WP_HTML_Doctype_Info {}

	/**
	 * A processor cannot be unserialized.
	 *
	 * @throws LogicException
	 */
	public function __wakeup() {}
}
