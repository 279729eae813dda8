<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use PHPUnit\Framework\Assert;
use WpHtmlNative\Tests\Site\Support\Machine;

/**
 * A finished run of this PHP in another process, with no php.ini.
 */
final class Php {
	private function __construct( public readonly int $status, public readonly string $output, public readonly string $errors ) {
	}

	/**
	 * @param list<string>          $arguments
	 * @param array<string, string> $environment Added to ours.
	 */
	public static function with_extension( array $arguments, array $environment = array() ): self {
		return self::without_extension( array( '-d', 'extension=' . self::library(), ...$arguments ), $environment );
	}

	public static function without_extension( array $arguments, array $environment = array() ): self {
		$command = array( PHP_BINARY, '-n', '-ddisplay_errors=stderr', '-dlog_errors=0', '-derror_reporting=-1', '-dpcre.jit=' . ini_get( 'pcre.jit' ), ...$arguments );
		$streams = array( array( 'null' ), tmpfile(), tmpfile() );
		$status  = proc_close( proc_open( $command, $streams, $pipes, null, $environment + getenv() ) );
		$read    = static fn( $stream ) => rewind( $stream ) ? stream_get_contents( $stream ) : '';
		return new self( $status, $read( $streams[1] ), $read( $streams[2] ) );
	}

	/** The value of the code's `return`, where the extension is loaded and WordPress is not. */
	public static function evaluate( string $code, string $mode = 'auto', array $environment = array() ): mixed {
		$arguments = array( '-d', "wp_html_native.mode=$mode", self::script( 'evaluate' ), $code );
		return self::with_extension( $arguments, $environment )->json();
	}

	public static function script( string $name ): string {
		return dirname( __DIR__ ) . "/scripts/$name.php";
	}

	/** The output of a run that must have been clean. */
	public function json(): mixed {
		Assert::assertSame( array( 0, '' ), array( $this->status, $this->errors ), $this->output );
		return json_decode( $this->output, true, flags: JSON_THROW_ON_ERROR );
	}

	/** The file that this process loaded, where the system tells. */
	private static function library(): string {
		$is_told = ! getenv( 'WP_HTML_NATIVE_EXTENSION' ) && is_readable( '/proc/self/maps' );
		preg_match( '~ (/.*wp_html_native[^/\n]*\.so)$~m', $is_told ? file_get_contents( '/proc/self/maps' ) : '', $match );
		return Machine::extension( $match[1] ?? null );
	}
}
