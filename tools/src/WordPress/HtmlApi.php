<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\WordPress;

use WpHtmlNative\Tools\Files;

/** Loads a release's HTML API into this process, with its real helpers and no database. */
final class HtmlApi {
	public static function load( Installation $wordpress ): void {
		$constants = array(
			'ABSPATH'  => "$wordpress->root/",
			'WPINC'    => 'wp-includes',
			'WP_DEBUG' => false,
		);
		foreach ( $constants as $name => $value ) {
			if ( ! defined( $name ) ) {
				define( $name, $value );
			}
		}

		foreach ( $wordpress->helper_files() as $file ) {
			require_once $file;
		}
		if ( ! function_exists( '__' ) ) {
			require Files::in_project( 'tools/translation.php' );
		}
		// The one option that the helpers read.
		add_filter( 'pre_option_blog_charset', static fn(): string => 'UTF-8' );

		foreach ( $wordpress->html_api_files() as $file ) {
			require_once $file;
		}
	}
}
