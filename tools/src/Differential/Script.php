<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** Something that makes calls on a player. */
interface Script {
	public function setup(): Setup;

	/** Called once, after setup(). */
	public function perform( Player $player ): void;
}
