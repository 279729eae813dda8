<?php
/**
 * Runs first in every PHP process under bin/core-suite, those of isolated tests included.
 * Points WordPress's bootstrap at our configuration, and notes which backend the process had.
 */

define( 'WP_TESTS_CONFIG_FILE_PATH', __DIR__ . '/wp-tests-config.php' );
if ( getenv( 'CORE_SUITE_POLYFILLS' ) ) {
	define( 'WP_TESTS_PHPUNIT_POLYFILLS_PATH', getenv( 'CORE_SUITE_POLYFILLS' ) );
}

register_shutdown_function(
	static function ( string $report ): void {
		if ( ! class_exists( 'WP_HTML_Processor', false ) ) {
			return;
		}
		$status   = extension_loaded( 'wp_html_native' ) ? wp_html_native_status() : array( 'reason' => 'the extension is not loaded' );
		$internal = ( new ReflectionMethod( 'WP_HTML_Processor', 'next_token' ) )->isInternal();
		$backend  = $internal && ! empty( $status['active'] ) ? 'native' : "PHP ({$status['reason']})";
		file_put_contents( $report . '/' . getmypid(), $backend );
	},
	(string) getenv( 'CORE_SUITE_REPORT' )
);
