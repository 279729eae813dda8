<?php
/**
 * Times a trace inside a loaded site, where esc_url() and the filters are the real ones.
 */

use WpHtmlNative\Benches\Requests\Trace;
use WpHtmlNative\Tests\Site\Support\Statistics;

require __DIR__ . '/autoload.php';
require $_SERVER['WORDPRESS_ROOT'] . '/wp-load.php';

$trace = new Trace( ...require $_GET['trace'] );

echo json_encode(
	array(
		'faithful'    => $trace->is_faithful(),
		'calls'       => count( $trace->results ),
		'processors'  => $trace->processors,
		'nanoseconds' => Statistics::median( array_map( static fn(): int => $trace->nanoseconds(), range( 1, 9 ) ) ),
	)
);
