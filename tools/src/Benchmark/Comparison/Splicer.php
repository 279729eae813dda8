<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Benchmark\Comparison;

use WP_HTML_Tag_Processor;
use WP_HTML_Text_Replacement;

/** Inserts markup through the protected properties, as core's block renderers do. */
final class Splicer extends WP_HTML_Tag_Processor {
	public function insert_after_tag( string $markup ): void {
		$this->set_bookmark( 'tag' );
		$tag                     = $this->bookmarks['tag'];
		$this->lexical_updates[] = new WP_HTML_Text_Replacement( $tag->start + $tag->length, 0, $markup );
	}
}
