<?php
/**
 * Loads the classes of this folder on demand.
 */

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

function autoload_folder( string $namespace_name, string $folder ): void {
	spl_autoload_register(
		static function ( string $name ) use ( $namespace_name, $folder ): void {
			if ( str_starts_with( $name, "$namespace_name\\" ) ) {
				require "$folder/" . substr( $name, strlen( $namespace_name ) + 1 ) . '.php';
			}
		}
	);
}

autoload_folder( __NAMESPACE__, __DIR__ );
