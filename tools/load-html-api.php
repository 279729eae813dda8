<?php
/**
 * Loads the HTML API of the WordPress in $WP_DIR, with its real helpers and no database.
 */

declare( strict_types=1 );

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\WordPress\HtmlApi;
use WpHtmlNative\Tools\WordPress\Installation;

require_once __DIR__ . '/autoload.php';

HtmlApi::load( Installation::at( getenv( 'WP_DIR' ) ?: throw new Failure( 'Set WP_DIR to the folder that holds wp-includes.' ) ) );
