<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use WP_HTML_Processor;

/**
 * Stands in for a subclass in a replay.
 */
final class SplicingProcessor extends WP_HTML_Processor {
	use Splices;
}
