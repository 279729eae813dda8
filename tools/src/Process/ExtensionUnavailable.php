<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use WpHtmlNative\Tools\Failure;

/** The extension cannot be loaded at all, whichever WordPress it is tried on. */
final class ExtensionUnavailable extends Failure {
}
