<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WP_HTML_Processor;
use WpHtmlNative\Processor;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * The limits of WpHtmlNative\Processor, and their settings.
 */
final class CompleteLimitsTest extends TestCase {
	/** @dataProvider limits */
	public function test_a_document_at_a_limit_is_parsed( string $setting, string $value, string $html ): void {
		$this->iniSet( "wp_html_native.$setting", $value );
		$processor = Processor::create_fragment( $html );

		$this->assertNotSame( '', Walk::rest( $processor ) );
		$this->assertNull( $processor->get_last_error() );
	}

	/** @dataProvider limits */
	public function test_past_a_limit_nothing_is_read_or_changed( string $setting, string $value, string $html, string $more, string $error ): void {
		$this->iniSet( "wp_html_native.$setting", $value );
		$calls = array(
			static fn( $processor ) => $processor->next_token(),
			static fn( $processor ) => $processor->next_tag(),
			static fn( $processor ) => $processor->select( '*' ),
			static fn( $processor ) => $processor->remove_element(),
			static fn( $processor ) => null !== $processor->get_outer_html(),
			static fn( $processor ) => null !== $processor->serialize(),
			static fn( $processor ) => null === $processor->get_last_error(),
		);
		foreach ( $calls as $call ) {
			$processor = Processor::create_fragment( $html . $more );

			// As in WordPress, serialize() warns of an error.
			$this->assertFalse( @$call( $processor ) );
			$this->assertSame( array( $error, $html . $more ), array( $processor->get_last_error(), $processor->get_updated_html() ) );
		}
	}

	/** @dataProvider limits */
	public function test_an_edit_past_a_limit_is_refused( string $setting, string $value, string $html, string $more, string $error ): void {
		$this->iniSet( "wp_html_native.$setting", $value );
		$processor = Processor::create_fragment( '<div>a</div>' );
		$processor->next_tag();

		$this->assertFalse( $processor->set_inner_html( "$html$more</b>" ) );
		$this->assertStringContainsString( $error, $processor->get_refusal_reason() );
		$this->assertSame( array( '"a" /DIV', null, '<div>a</div>' ), array( Walk::rest( $processor ), $processor->get_last_error(), $processor->get_updated_html() ) );
	}

	/** @dataProvider limits */
	public function test_minus_one_is_no_limit( string $setting, string $value, string $html, string $more ): void {
		$this->iniSet( "wp_html_native.$setting", '-1' );

		$this->assertNotNull( Processor::normalize( $html . $more ) );
	}

	/** Each setting, a value, a fragment at that limit, and what takes it past. */
	public static function limits(): array {
		return array(
			'input'  => array( 'max_input_bytes', '1K', str_repeat( 'a', 1024 ), 'a', Processor::ERROR_EXCEEDED_MAX_INPUT_BYTES ),
			'tokens' => array( 'max_tokens', '5', '<p>a</p><!--b--><br>', '<br>', Processor::ERROR_EXCEEDED_MAX_TOKENS ),
			'depth'  => array( 'max_depth', '4', '<span><span><span>a', '<span>', Processor::ERROR_EXCEEDED_MAX_DEPTH ),
			'clones' => array( 'max_cloned_nodes', '2', '<p><b>1<p>2<p>3', '<p>4', Processor::ERROR_EXCEEDED_MAX_CLONED_NODES ),
		);
	}

	/** @dataProvider defaults */
	public function test_the_default_holds_unless_the_setting_is_a_quantity( string $setting, string $default, string $start, string $piece, int $times, string $error ): void {
		$this->assertSame( $default, ini_get( "wp_html_native.$setting" ) );
		$this->iniSet( "wp_html_native.$setting", 'plenty' );

		foreach ( array( $times => null, $times + 1 => $error ) as $count => $expected ) {
			$processor = Processor::create_fragment( $start . str_repeat( $piece, $count ) );
			$this->assertSame( array( null === $expected, $expected ), array( $processor->next_token(), $processor->get_last_error() ) );
		}
	}

	public static function defaults(): array {
		return array(
			'input'  => array( 'max_input_bytes', '10485760', '', 'a', 10485760, 'exceeded-max-input-bytes' ),
			'tokens' => array( 'max_tokens', '500000', '', '<br>', 500000, 'exceeded-max-tokens' ),
			'depth'  => array( 'max_depth', '1024', '', '<div>', 1023, 'exceeded-max-depth' ),
			'clones' => array( 'max_cloned_nodes', '100000', '<p><b>', '<p>a', 100000, 'exceeded-max-cloned-nodes' ),
		);
	}

	public function test_a_processor_keeps_the_limits_that_it_was_made_with(): void {
		$processor = Processor::create_fragment( '<p>a</p>' );
		$this->iniSet( 'wp_html_native.max_tokens', '1' );

		$this->assertSame( 'P "a" /P', Walk::rest( $processor ) );
	}

	public function test_the_settings_do_not_reach_the_classes_of_wordpress(): void {
		foreach ( self::limits() as list( $setting ) ) {
			$this->iniSet( "wp_html_native.$setting", '1' );
		}
		$processor = WP_HTML_Processor::create_fragment( '<p>a</p>' );
		$processor->next_tag();

		$this->assertTrue( $processor->set_inner_html( '<b>b</b>' ) );
		$this->assertSame( 'B "b" /B /P', Walk::rest( $processor ) );
	}
}
