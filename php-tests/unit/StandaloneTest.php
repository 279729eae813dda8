<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WpHtmlNative\Tests\Unit\Support\Php;

/**
 * The classes with no WordPress, and the example that uses them so.
 */
final class StandaloneTest extends TestCase {
	private const EXAMPLE = __DIR__ . '/../../examples/rewrite.php';

	/** @dataProvider urls */
	public function test_a_url_attribute_takes_only_the_default_protocols( string $name, string $value, bool $is_allowed ): void {
		$found = Php::evaluate(
			'wp_html_native_load();
			$processor = new WP_HTML_Tag_Processor( "<a>" );
			$processor->next_tag();
			return array( $processor->set_attribute( ...' . var_export( array( $name, $value ), true ) . ' ), (string) $processor );'
		);

		$this->assertSame( array( $is_allowed, $is_allowed ? "<a $name=\"$value\">" : '<a>' ), $found );
	}

	public static function urls(): array {
		return array(
			'https'                 => array( 'href', 'https://example.org/a', true ),
			'mailto'                => array( 'href', 'mailto:a@example.org', true ),
			'a path with a colon'   => array( 'href', '/a:b', true ),
			'no URL attribute'      => array( 'title', 'javascript:a', true ),
			'javascript'            => array( 'href', 'javascript:a', false ),
			'in mixed case'         => array( 'HREF', 'JavaScript:a', false ),
			'after a space'         => array( 'src', ' javascript:a', false ),
			'split by a tab'        => array( 'action', "java\tscript:a", false ),
			'after a control byte'  => array( 'href', "\x01javascript:a", false ),
			'data'                  => array( 'formaction', 'data:text/html,a', false ),
		);
	}

	/** @dataProvider expressions */
	public function test_it_gives_what_wordpress_gives( string $code ): void {
		$this->assertSame( json_decode( json_encode( eval( $code ) ), true ), Php::evaluate( "wp_html_native_load(); $code" ) );
	}

	public static function expressions(): array {
		return array(
			'references'         => array( 'return WP_HTML_Decoder::decode_text_node( "&notin; &#x80; &amp" );' ),
			'normal form'        => array( 'return WP_HTML_Processor::normalize( "<table><td a=\'&quot;\'>\xFF&lt;" );' ),
			'a doctype'          => array( '$p = new WP_HTML_Tag_Processor( "<!doctype HTML public \'a\'>" ); $p->next_token(); return $p->get_doctype_info();' ),
			'unsupported markup' => array( '$p = WP_HTML_Processor::create_fragment( "<table>a" ); $p->next_tag( "A" ); return $p->get_unsupported_exception();' ),
			'a bad name'         => array( '$p = new WP_HTML_Tag_Processor( "<a>" ); $p->next_tag(); return $p->set_attribute( "a b", "c" );' ),
			'a token'            => array( 'return WP_HTML_Processor::create_fragment( "" )->expects_closer( new WP_HTML_Token( null, "BR", false ) );' ),
		);
	}

	public function test_the_example_rewrites_tags_and_nothing_that_only_looks_like_one(): void {
		$run      = Php::with_extension( array( self::EXAMPLE ) );
		$expected = strtr(
			file_get_contents( dirname( self::EXAMPLE ) . '/page.html' ),
			array(
				'<IMG SRC'        => '<IMG loading="lazy" SRC',
				'<img src="bake'  => '<img loading="lazy" src="bake',
				'<iframe'         => '<iframe loading="lazy"',
				'<a href="https:' => '<a class="external" href="https:',
				'"button"'        => '"button external"',
			)
		);

		$this->assertSame( array( 0, $expected ), array( $run->status, $run->output ) );
		$this->assertStringContainsString( '"lazy": 3. Links given the class "external": 2.', $run->errors );
	}

	public function test_the_example_says_what_is_missing(): void {
		$runs = array(
			'cannot read'   => Php::with_extension( array( self::EXAMPLE, __DIR__ . '/missing.html' ) ),
			'mode is off'   => Php::with_extension( array( '-d', 'wp_html_native.mode=off', self::EXAMPLE ) ),
			'is not loaded' => Php::without_extension( array( self::EXAMPLE ) ),
		);
		foreach ( $runs as $message => $run ) {
			$this->assertSame( array( 1, '' ), array( $run->status, $run->output ) );
			$this->assertStringContainsString( $message, $run->errors );
		}
	}
}
