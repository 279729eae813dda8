<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use ReflectionMethod;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;

/** Which HTML API a process runs, by the extension's account and by the engine's. */
final class Status {
	/** @param int $internal_processors How many of the two processors have a next_token() that is not PHP. */
	private function __construct(
		public readonly bool $extension_loaded,
		private readonly bool $active,
		private readonly int $internal_processors,
		public readonly ?string $release,
		public readonly ?string $reason,
		public readonly bool $opcache,
		public readonly bool $jit,
	) {
	}

	/** Call once the HTML API has loaded. */
	public static function of_this_process(): self {
		$extension = function_exists( 'wp_html_native_status' ) ? wp_html_native_status() : null;
		/** @var array{opcache_enabled: bool, jit?: array{on: bool}}|false $opcache */
		$opcache  = function_exists( 'opcache_get_status' ) ? @opcache_get_status( false ) : false;
		$internal = array_filter(
			array( WP_HTML_Tag_Processor::class, WP_HTML_Processor::class ),
			static fn( string $class_name ): bool => ( new ReflectionMethod( $class_name, 'next_token' ) )->isInternal()
		);

		return new self(
			null !== $extension,
			$extension['active'] ?? false,
			count( $internal ),
			$extension['release'] ?? null,
			$extension['reason'] ?? null,
			$opcache['opcache_enabled'] ?? false,
			$opcache['jit']['on'] ?? false
		);
	}

	public function is_native(): bool {
		return $this->active && 2 === $this->internal_processors;
	}

	public function is_pure(): bool {
		return ! $this->active && 0 === $this->internal_processors;
	}

	public function why_not_native(): string {
		return $this->active ? 'it says that it is active, but next_token() is still PHP' : rtrim( $this->reason ?? 'it gave no reason', '.' );
	}
}
