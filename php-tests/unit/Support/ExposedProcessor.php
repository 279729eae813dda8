<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

class ExposedProcessor extends \WP_HTML_Processor {
	use Exposed;
}
