<?php
/**
 * Loads the classes of this folder, and the site tests' support classes, on demand.
 */

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use function WpHtmlNative\Tests\Site\Support\autoload_folder;

require_once dirname( __DIR__, 2 ) . '/php-tests/site/Support/autoload.php';

autoload_folder( __NAMESPACE__, __DIR__ );
