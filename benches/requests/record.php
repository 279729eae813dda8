<?php
/**
 * Serves a page of an instrumented site in place of its index.php, and leaves the trace in the site's folder.
 */

use WpHtmlNative\Benches\Requests\Recorder;

require __DIR__ . '/autoload.php';

Recorder::start( $_SERVER['WORDPRESS_ROOT'] . '/trace.php' );

require $_SERVER['WORDPRESS_ROOT'] . '/index.php';
