<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WP_HTML_Token;

/** Stands for a WP_HTML_Token in a call, since those refuse to be unserialized. */
final class TokenArgument {
	public function __construct(
		private readonly string $name,
		private readonly string $namespace,
		private readonly bool $is_self_closing,
	) {
	}

	public function token(): WP_HTML_Token {
		$token            = new WP_HTML_Token( null, $this->name, $this->is_self_closing );
		$token->namespace = $this->namespace;
		return $token;
	}

	public function source(): string {
		return '( new ' . self::class . '( ' . PhpLiteral::list( array( $this->name, $this->namespace, $this->is_self_closing ) ) . ' ) )->token()';
	}
}
