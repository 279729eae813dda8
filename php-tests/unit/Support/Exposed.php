<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use Closure;

/**
 * Lets a test act as a subclass's own method would.
 */
trait Exposed {
	/** Runs the closure with this processor as its `$this`. */
	public function inside( Closure $code ): mixed {
		return $code->call( $this );
	}

	public function read( string $property ): mixed {
		return $this->$property;
	}

	public function write( string $property, mixed $value ): void {
		$this->$property = $value;
	}

	public function &reference( string $property ): mixed {
		return $this->$property;
	}
}
