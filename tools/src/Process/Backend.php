<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Files;
use WpHtmlNative\Tools\WordPress\Installation;

/** One way to run a WordPress's HTML API in a child process: as its own PHP, or on the extension. */
final class Backend {
	/** Both sides run as a production server does, whatever php.ini says. */
	private const SETTINGS = array(
		'display_errors'                 => 'stderr',
		'log_errors'                     => '0',
		'error_reporting'                => '-1',
		'memory_limit'                   => '2G',
		'opcache.enable'                 => '1',
		'opcache.enable_cli'             => '1',
		'opcache.file_update_protection' => '0',
		'opcache.jit'                    => 'disable',
		'xdebug.mode'                    => 'off',
	);

	private const JIT_SETTINGS = array(
		'opcache.jit'                 => 'tracing',
		'opcache.jit_buffer_size'     => '128M',
		'opcache.jit_max_root_traces' => '20000',
		'opcache.jit_max_side_traces' => '1000',
	);

	/** @param array<string, string> $settings */
	private function __construct(
		public readonly Installation $wordpress,
		public readonly bool $uses_extension,
		private readonly array $settings,
		private readonly bool $jit = false,
	) {
		// Says here, not from inside a worker, that a folder has no HTML API.
		$wordpress->html_api_files();
	}

	public static function pure( Installation $wordpress ): self {
		return new self( $wordpress, false, array( 'wp_html_native.mode' => 'off' ) );
	}

	/**
	 * @param ?string $extension The library, or null for the default.
	 * @param ?string $mode      The value of wp_html_native.mode, or null for `auto`.
	 */
	public static function native( Installation $wordpress, ?string $extension, ?string $mode = null ): self {
		$settings = array( 'wp_html_native.mode' => $mode ?? 'auto' );
		if ( null !== $extension || ! extension_loaded( 'wp_html_native' ) ) {
			$settings['extension'] = self::library( $extension );
		}
		return new self( $wordpress, true, $settings );
	}

	public function with_jit(): self {
		return new self( $this->wordpress, $this->uses_extension, self::JIT_SETTINGS + $this->settings, true );
	}

	/** @return list<string> */
	public function command(): array {
		$command = array( PHP_BINARY );
		foreach ( $this->settings + self::SETTINGS as $name => $value ) {
			array_push( $command, '-d', "$name=\"$value\"" );
		}
		return array( ...$command, Files::in_project( 'tools/worker.php' ) );
	}

	/** Fails unless a process runs what this backend stands for. */
	public function verify( Status $status ): void {
		if ( $this->uses_extension && ! $status->is_native() ) {
			throw new Failure( "The extension did not take over in {$this->wordpress->root}: {$status->why_not_native()}." );
		}
		if ( ! $this->uses_extension && ! $status->is_pure() ) {
			throw new Failure( 'The extension took over although wp_html_native.mode was off.' );
		}
		if ( $this->jit && ! $status->jit ) {
			throw new Failure( 'This PHP cannot turn on its JIT, which needs opcache.' );
		}
	}

	private static function library( ?string $named ): string {
		$path = $named ?? Files::in_project( 'target/release/libwp_html_native.' . ( 'Darwin' === PHP_OS_FAMILY ? 'dylib' : 'so' ) );
		if ( ! is_file( $path ) ) {
			throw new ExtensionUnavailable( "There is no extension at $path. Build it with `cargo build --release`, or name one with --extension=PATH." );
		}
		return (string) realpath( $path );
	}
}
