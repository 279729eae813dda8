<?php
/**
 * Loads the classes of this folder on demand.
 */

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use function WpHtmlNative\Tests\Site\Support\autoload_folder;

require_once dirname( __DIR__, 2 ) . '/site/Support/autoload.php';

autoload_folder( __NAMESPACE__, __DIR__ );
