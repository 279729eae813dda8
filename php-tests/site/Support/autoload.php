<?php
/**
 * Loads the classes of this folder on demand.
 */

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

spl_autoload_register(
	static function ( string $name ): void {
		$prefix = __NAMESPACE__ . '\\';
		if ( str_starts_with( $name, $prefix ) ) {
			require __DIR__ . '/' . substr( $name, strlen( $prefix ) ) . '.php';
		}
	}
);
