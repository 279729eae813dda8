<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Cli;

/** Progress on standard error: one line rewritten in a terminal, an occasional line in a log. */
final class Progress {
	private const SECONDS_BETWEEN_LOG_LINES = 5;

	private static int $logged_at = 0;

	/** What was shown last. */
	public static ?string $doing = null;

	public static function show( string $doing, int $done, int $total ): void {
		self::$doing = $doing;

		$line = sprintf( '[%s/%s] %s', number_format( $done ), number_format( $total ), $doing );
		if ( stream_isatty( STDERR ) ) {
			fwrite( STDERR, "\r\e[K" . substr( $line, 0, 79 ) );
		} elseif ( time() >= self::$logged_at + self::SECONDS_BETWEEN_LOG_LINES ) {
			self::$logged_at = time();
			fwrite( STDERR, "$line\n" );
		}
	}

	/** Call before printing anything else. */
	public static function clear(): void {
		if ( stream_isatty( STDERR ) ) {
			fwrite( STDERR, "\r\e[K" );
		}
	}
}
