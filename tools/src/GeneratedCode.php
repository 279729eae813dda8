<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools;

/** Runs generated PHP. */
final class GeneratedCode {
	/** Goes through a file, because opcache neither optimises nor JIT-compiles what eval() runs. */
	public static function run( string $source ): mixed {
		$file = Files::temporary();
		try {
			Files::write( $file, "<?php\n$source" );
			return require $file;
		} finally {
			unlink( $file );
		}
	}
}
