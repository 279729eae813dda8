<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Cli;

/** A subcommand of bin/wp-html-native. */
interface Command {
	public function usage(): Usage;

	/** @return bool Whether everything that the command checks held. */
	public function run( Arguments $arguments ): bool;
}
