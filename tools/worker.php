<?php
/**
 * The child process behind Process\Worker: loads the HTML API, reports its status, then runs jobs until its input ends.
 */

declare( strict_types=1 );

use WpHtmlNative\Tools\Process\Channel;
use WpHtmlNative\Tools\Process\Job;
use WpHtmlNative\Tools\Process\Status;

require __DIR__ . '/load-html-api.php';

$channel = Channel::to_parent();
$channel->send( Status::of_this_process() );
while ( ( $job = $channel->receive() ) instanceof Job ) {
	$channel->send( $job->run() );
}
