<?php
/**
 * The small value classes of the HTML API, for use where there is no WordPress to declare them.
 */

if ( ! class_exists( 'WP_HTML_Span', false ) ) {
	class WP_HTML_Span {
		public function __construct( public int $start, public int $length ) {
		}
	}
}

if ( ! class_exists( 'WP_HTML_Text_Replacement', false ) ) {
	class WP_HTML_Text_Replacement {
		public function __construct( public int $start, public int $length, public string $text ) {
		}
	}
}

if ( ! class_exists( 'WP_HTML_Token', false ) ) {
	class WP_HTML_Token {
		public string $namespace = 'html';

		public function __construct( public ?string $bookmark_name, public string $node_name, public bool $has_self_closing_flag ) {
		}
	}
}

if ( ! class_exists( 'WP_HTML_Unsupported_Exception', false ) ) {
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
		) {
			parent::__construct( $message );
		}
	}
}

if ( ! class_exists( 'WP_HTML_Doctype_Info', false ) ) {
	class WP_HTML_Doctype_Info {
		private function __construct(
			public ?string $name,
			public ?string $public_identifier,
			public ?string $system_identifier,
			public string $indicated_compatibility_mode
		) {
		}

		public static function from_doctype_token( string $doctype_html ): ?self {
			$fields = WpHtmlNative\Internal\doctype( $doctype_html );
			return null === $fields ? null : new self( $fields[0], $fields[1], $fields[2], $fields[3] );
		}
	}
}
