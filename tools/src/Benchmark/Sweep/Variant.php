<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

use WpHtmlNative\Tools\GeneratedCode;

/** Which class a sweep calls a method on. */
enum Variant: string {
	case Plain    = 'plain';
	case Subclass = 'subclass';
	/** A subclass that overrides next_token(). */
	case Override = 'override';

	public function applies_to( string $base ): bool {
		return self::Override !== $this || Snippets::DECODER !== $base;
	}

	/** @return string The name of this variant of a class, declared on first use. */
	public function of( string $base ): string {
		$name = self::Plain === $this ? $base : "{$base}_$this->name";
		if ( ! class_exists( $name, false ) ) {
			$members = self::Override === $this ? 'public function next_token(): bool { return parent::next_token(); }' : '';
			GeneratedCode::run( "class $name extends $base { $members }" );
		}
		return $name;
	}
}
