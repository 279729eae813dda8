<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

/**
 * The pages of a test site, by their address.
 */
enum Page: string {
	case Front   = '/';
	case Single  = '/field-notes-3/';
	case Archive = '/category/notes/';
	case Feed    = '/feed/';
	case Rest    = '/wp-json/wp/v2/posts';

	/** A small response that goes through a plugin's subclasses of both processors. */
	case Plugin = '/wp-json/wp/v2/pages?slug=outline&_fields=content';

	/** Text that is there only if the HTML API did its work on the page. */
	public function landmark(): string {
		return match ( $this ) {
			self::Plugin => 'HTML BODY SECTION H2: Tides',
			default      => 'wp-lightbox-container',
		};
	}
}
