<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use Exception;

/** Unwinds a script from the step after which nothing more can be compared. */
final class EndOfScript extends Exception {
}
