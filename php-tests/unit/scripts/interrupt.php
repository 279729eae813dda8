<?php
/**
 * Ends the request from inside a native call, and uses the processor again while PHP shuts down.
 *
 * usage: interrupt.php CLASS POINT exit|fatal
 */

declare( strict_types=1 );

use WpHtmlNative\Tests\Unit\Support\Interruption;
use WpHtmlNative\Tests\Unit\Support\Walk;

require dirname( __DIR__, 2 ) . '/bootstrap.php';

// Declaring a function twice is a fatal error that cannot be caught.
$end          = 'exit' === $argv[3] ? static fn() => exit( 7 ) : static fn() => eval( 'function strlen() {}' );
$interruption = new Interruption( $argv[1], $argv[2], $end );

register_shutdown_function(
	static function () use ( $interruption ): void {
		Walk::rest( $interruption->processor );
		echo str_ends_with( $interruption->processor->get_updated_html(), '<b>j</b>' ) ? 'whole, ' : 'cut short, ';
		echo Walk::rest( WP_HTML_Processor::create_fragment( '<p>a' ) );
	}
);

$interruption->run();
