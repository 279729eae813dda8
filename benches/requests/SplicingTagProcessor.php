<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use WP_HTML_Tag_Processor;

/**
 * Stands in for a subclass in a replay.
 */
final class SplicingTagProcessor extends WP_HTML_Tag_Processor {
	use Splices;
}
