<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use PHPUnit\Framework\Assert;

/**
 * The real pages in CORPUS_DIR.
 */
final class Corpus {
	/** A data provider. */
	public static function pages(): iterable {
		$folder = getenv( 'CORPUS_DIR' );
		foreach ( $folder ? glob( "$folder/pages/*.html" ) : array( null ) as $file ) {
			yield basename( $file ?? 'CORPUS_DIR' ) => array( $file );
		}
	}

	/** Skips the test if there is no corpus. */
	public static function read( ?string $file ): string {
		return file_get_contents( $file ?? Assert::markTestSkipped( 'Set CORPUS_DIR to a folder with pages/*.html.' ) );
	}
}
