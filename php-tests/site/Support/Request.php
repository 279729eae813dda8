<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

/**
 * What a web server would hand to PHP for a GET.
 */
final class Request {
	public function __construct(
		public readonly Site $site,
		public readonly string $uri,
		private readonly ?string $script = null,
	) {}

	/** @return array<string, string> */
	public function parameters(): array {
		return array(
			'DOCUMENT_ROOT'   => $this->site->document_root,
			'HTTP_HOST'       => Site::HOST,
			'QUERY_STRING'    => explode( '?', $this->uri, 2 )[1] ?? '',
			'REMOTE_ADDR'     => '127.0.0.1',
			'REQUEST_METHOD'  => 'GET',
			'REQUEST_URI'     => $this->uri,
			'SCRIPT_FILENAME' => $this->script ?? "{$this->site->document_root}/index.php",
			'SCRIPT_NAME'     => '/index.php',
			'SERVER_NAME'     => Site::HOST,
			'SERVER_PORT'     => '80',
			'SERVER_PROTOCOL' => 'HTTP/1.1',
			'WORDPRESS_ROOT'  => $this->site->root,
		);
	}
}
