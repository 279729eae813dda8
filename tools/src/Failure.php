<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools;

use RuntimeException;

/** A problem that the user can act on: shown as its message, without a trace. */
class Failure extends RuntimeException {
}
