<?php
/**
 * Loads WordPress 7.1's HTML API, and stops unless the extension took it over.
 */

declare( strict_types=1 );

use WpHtmlNative\Tests\Site\Support\Machine;

if ( ! extension_loaded( 'wp_html_native' ) ) {
	fwrite( STDERR, "The wp_html_native extension is not loaded. bin/test builds it and runs these tests.\n" );
	exit( 1 );
}

require_once __DIR__ . '/unit/Support/autoload.php';

putenv( 'WP_DIR=' . Machine::wordpress( 'WP_DIR' ) );
require_once dirname( __DIR__ ) . '/tools/load-html-api.php';

if ( ! wp_html_native_status()['active'] ) {
	fwrite( STDERR, 'The classes are not native: ' . wp_html_native_status()['reason'] . "\n" );
	exit( 1 );
}
