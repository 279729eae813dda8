<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

class ExposedCompleteProcessor extends \WpHtmlNative\Processor {
	use Exposed;
}
