<?php
/**
 * The parts of WordPress that our PHP uses, declared for the type check in bin/lint. Never loaded.
 */

class WP_HTML_Span {
	public function __construct( public int $start, public int $length ) {}
}

class WP_HTML_Text_Replacement {
	public function __construct( public int $start, public int $length, public string $text ) {}
}

class WP_HTML_Token {
	public string $namespace = 'html';

	public function __construct(
		public ?string $bookmark_name,
		public string $node_name,
		public bool $has_self_closing_flag,
		?callable $on_destroy = null,
	) {}
}

class WP_HTML_Unsupported_Exception extends Exception {}

function add_action( string $hook_name, callable $callback, int $priority = 10, int $accepted_args = 1 ): bool {}

function add_filter( string $hook_name, callable $callback, int $priority = 10, int $accepted_args = 1 ): bool {}

function remove_filter( string $hook_name, callable $callback, int $priority = 10 ): bool {}

function apply_filters( string $hook_name, mixed $value, mixed ...$args ): mixed {}
