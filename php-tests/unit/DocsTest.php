<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WpHtmlNative\Tests\Unit\Support\Php;

/**
 * Each PHP example in the manuals prints the text block that follows it.
 */
final class DocsTest extends TestCase {
	private const PAGES = array( 'README.md', 'docs/inner-html.md', 'docs/complete-parser.md' );

	/** @dataProvider examples */
	public function test_an_example_prints_what_the_page_says( string $code, ?string $output ): void {
		$this->assertNotNull( $output, 'The page states no output.' );
		$load = 'require ' . var_export( dirname( __DIR__, 2 ) . '/tools/load-html-api.php', true ) . ';';
		foreach ( array( $load, 'wp_html_native_load();' ) as $start ) {
			$run = Php::with_extension( array( '-r', "$start\n$code" ) );

			$this->assertSame( array( 0, $output, '' ), array( $run->status, rtrim( $run->output, "\n" ), $run->errors ) );
		}
	}

	public static function examples(): iterable {
		foreach ( self::PAGES as $page ) {
			$text = file_get_contents( dirname( __DIR__, 2 ) . "/$page" );
			preg_match_all( '/^```php\n(.*?)^```\n(?:\n```text\n(.*?)\n```$)?/ms', $text, $examples, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL );
			foreach ( $examples as $number => list( , $code, $output ) ) {
				yield "$page, example " . ( $number + 1 ) => array( $code, $output );
			}
		}
	}
}
