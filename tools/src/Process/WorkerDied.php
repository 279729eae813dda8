<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use WpHtmlNative\Tools\Failure;

/** A worker crashed, met a fatal error or hung. */
final class WorkerDied extends Failure {
}
