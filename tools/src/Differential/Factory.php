<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** How a sequence gets its processor. */
enum Factory {
	case TagProcessor;
	case Fragment;
	case FullParser;
	/** The HTML Processor's constructor with its unlock code, as a subclass's own factory calls it. */
	case UnlockedConstructor;
	/** The HTML Processor's constructor without the code, which raises a notice and works. */
	case LockedConstructor;

	public function builds_tree(): bool {
		return self::TagProcessor !== $this;
	}

	public function base_class(): string {
		return $this->builds_tree() ? 'WP_HTML_Processor' : 'WP_HTML_Tag_Processor';
	}

	/** The PHP expression that Player evaluates for this factory. */
	public function source( string $class_name, string $html ): string {
		return match ( $this ) {
			self::TagProcessor, self::LockedConstructor => "new $class_name( $html )",
			self::UnlockedConstructor                   => "new $class_name( $html, WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE )",
			self::Fragment                              => "$class_name::create_fragment( $html )",
			self::FullParser                            => "$class_name::create_full_parser( $html )",
		};
	}
}
