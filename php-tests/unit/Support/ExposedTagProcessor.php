<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

class ExposedTagProcessor extends \WP_HTML_Tag_Processor {
	use Exposed;
}
