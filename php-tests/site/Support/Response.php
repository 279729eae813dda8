<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

/**
 * What a worker answered, with what the site's must-use plugin says about the classes it had.
 */
final class Response {
	public const NATIVE = 'native';
	public const PHP    = 'PHP';

	public readonly int $code;
	public readonly string $body;

	/** @var array<string, string> By lower-case name. */
	private readonly array $headers;

	/** @param string $errors What PHP logged during the request. */
	public function __construct( string $output, public readonly string $errors ) {
		list( $head, $this->body ) = explode( "\r\n\r\n", $output, 2 ) + array( '', '' );
		preg_match_all( '/^([^:\r\n]+): (.*?)\r?$/m', $head, $lines );
		$this->headers = array_change_key_case( array_combine( $lines[1], $lines[2] ) );
		$this->code    = (int) ( $this->headers['status'] ?? 200 );
	}

	/** NATIVE, PHP, or a description of a mixture, which is always a fault. */
	public function backend(): string {
		return $this->headers['x-html-api-backend'] ?? 'not reported';
	}

	/** @return array<string, mixed> What wp_html_native_status() returned; empty without the extension. */
	public function status(): array {
		return (array) json_decode( $this->headers['x-html-api-status'] ?? '[]', true );
	}

	/** The id of the process that answered. */
	public function worker(): int {
		return (int) $this->headers['x-worker'];
	}

	/** @return array<string, mixed> */
	public function json(): array {
		return (array) json_decode( $this->body, true, flags: JSON_THROW_ON_ERROR );
	}
}
