<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use ValueError;
use WpHtmlNative\Processor;
use WpHtmlNative\Tests\Unit\Support\Php;

/**
 * WpHtmlNative\Processor::select().
 */
final class CompleteSelectTest extends TestCase {
	private const HTML = <<<'HTML'
		<!DOCTYPE html><html n=root><body n=body>
		<UL n=ul ID=List><li n=1 class="a B">x<li n=2 class=a hidden><!-- --><li n=3 lang=en-GB title="a&amp;b c"><a n=a href=/x.pdf></a></ul>
		<p n=p class="é a:b"><a n=anchor></a><input n=box type=CHECKBOX checked><input n=text checked><my-Tag n=custom></my-tag></p>
		<svg n=svg viewbox=0><clipPath n=clip /></svg>
		<template n=template><li n=inert class=a></template>
		<table n=table><b n=fostered>y</b><tr n=tr></table><body class=merged>
		HTML;

	/** @dataProvider selectors */
	public function test_a_selector_finds_its_elements_in_order( string $selector, string $expected ): void {
		$this->assertSame( $expected, self::names( Processor::create_full_parser( self::HTML ), $selector ) );
	}

	public static function selectors(): iterable {
		$cases = array(
			'LI'                           => '1 2 3',
			'my-tag'                       => 'custom',
			'#List'                        => 'ul',
			'#list, .b'                    => '',
			'.a.B'                         => '1',
			'.é.a\:b'                      => 'p',
			'ul > li.a:not([hidden])'      => '1',
			'p, ul'                        => 'ul p',
			'ul a'                         => 'a',
			'ul > a'                       => '',
			'li + li'                      => '2 3',
			'ul ~ table'                   => 'table',
			'[HIDDEN=""]'                  => '2',
			'[title="a&b c"]'              => '3',
			'[title~=c][lang|=en]'         => '3',
			'[href^="/"][href$=".pdf"]'    => 'a',
			'[href*=PDF]'                  => '',
			'[href*=PDF i]'                => 'a',
			'[type=checkbox]'              => 'box',
			'[type=checkbox s]'            => '',
			':root'                        => 'root',
			':scope > body'                => 'body',
			'li:empty'                     => '2',
			'li:first-child,li:last-child' => '1 3',
			'li :only-child'               => 'a',
			'li:nth-child(odd)'            => '1 3',
			'li:nth-last-child(1 of .a)'   => '2',
			'input:nth-of-type(2)'         => 'text',
			'p > :only-of-type'            => 'anchor custom',
			':is(ul, p) > :where(a, .B)'   => '1 anchor',
			'li:has(> a), li:has(+ .a)'    => '1 3',
			':any-link'                    => 'a',
			':checked'                     => 'box',
			'svg[viewBox] > clipPath'      => 'clip',
			'template, template *'         => 'template',
			'template:has(li)'             => '',
			'b + table > tbody > tr'       => 'tr',
			'table b'                      => '',
			'.merged'                      => 'body',
			"\r\n ul\t"                    => 'ul',
		);
		foreach ( $cases as $selector => $expected ) {
			yield $selector => array( $selector, $expected );
		}
	}

	public function test_quirks_mode_ignores_the_case_of_ids_and_classes(): void {
		$this->assertSame( 'ul 1', self::names( Processor::create_full_parser( substr( self::HTML, 15 ) ), '#list, .b' ) );
	}

	public function test_the_search_goes_on_from_the_cursor_and_ends_the_walk(): void {
		$processor = Processor::create_full_parser( self::HTML );
		$processor->next_tag( 'LI' );

		$this->assertTrue( $processor->select( 'li' ) );
		$this->assertSame( array( '2', array( 'HTML', 'BODY', 'UL', 'LI' ) ), array( $processor->get_attribute( 'n' ), $processor->get_breadcrumbs() ) );
		$this->assertFalse( $processor->select( 'ul' ) );
		$this->assertSame( array( null, false ), array( $processor->get_tag(), $processor->next_token() ) );
	}

	public function test_matching_sees_earlier_edits(): void {
		$processor = Processor::create_fragment( '<p class=a></p><p></p><p></p><hr>' );
		while ( $processor->select( '.a + p' ) ) {
			$processor->add_class( 'a' );
		}
		$this->assertSame( 2, substr_count( $processor->get_updated_html(), '<p class="a">' ) );

		$processor = Processor::create_fragment( '<i>1</i><i>2</i><i>3</i>' );
		while ( $processor->select( ':nth-child(2)' ) ) {
			$processor->remove_element();
		}
		$this->assertSame( '<i>1</i>', $processor->get_updated_html() );
	}

	public function test_the_context_of_a_fragment_is_not_matched(): void {
		$this->assertSame( '', self::names( Processor::create_fragment( '<td n=td>', '<tr>' ), 'tr, tr td, :root' ) );
	}

	/** @dataProvider bad_selectors */
	public function test_a_bad_selector_throws_and_leaves_the_cursor( string $selector, string $message ): void {
		$processor = Processor::create_full_parser( self::HTML );
		$processor->select( 'li' );
		try {
			$processor->select( $selector );
			$this->fail( 'The selector was taken.' );
		} catch ( ValueError $error ) {
			$this->assertStringContainsString( "select(): Argument #1 (\$selector) is not a valid selector: $message", $error->getMessage() );
		}

		$this->assertSame( '2 3', self::names( $processor, 'li' ) );
	}

	public static function bad_selectors(): array {
		return array(
			'empty'            => array( '', 'a missing selector at byte 0' ),
			'a last comma'     => array( 'a,', 'a missing selector at byte 1' ),
			'a combinator'     => array( 'ul >', 'a combinator with nothing after it at byte 3' ),
			'a state'          => array( 'a:hover', 'an unsupported pseudo-class or pseudo-element at byte 1, near "a:hover"' ),
			'a pseudo-element' => array( 'a::before', 'an unsupported pseudo-class or pseudo-element at byte 1' ),
			'inside :is()'     => array( 'a:is(b, :nope)', 'an unsupported pseudo-class' ),
			'a class'          => array( 'a..b', 'a class without a valid name at byte 1' ),
			'an attribute'     => array( 'a[b=1]', 'a malformed attribute selector at byte 1' ),
			'a prefix'         => array( 'svg|a', 'an unknown namespace prefix' ),
			'a format'         => array( 'a%s%n', 'an unexpected token at byte 1, near "a%s%n"' ),
			'Latin-1'          => array( ".\xE9", 'a byte that is not UTF-8 at byte 1' ),
			'too deep'         => array( str_repeat( ':not(', 17 ) . 'a', 'too complex a selector' ),
			'too long'         => array( str_repeat( 'a>', 257 ) . 'a', 'too complex a selector' ),
		);
	}

	public function test_a_search_that_would_take_hours_ends_at_max_execution_time(): void {
		$code = 'wp_html_native_load();
			$processor = WpHtmlNative\Processor::create_fragment( str_repeat( "<div>", 1000 ) );
			$processor->select( ":is(:is(:is(:is(:is(p *) *) *) *) *) *" );
			echo "returned";';
		$run  = Php::with_extension( array( '-d', 'max_execution_time=1', '-r', $code ) );

		$this->assertSame( array( 255, '' ), array( $run->status, $run->output ), $run->errors );
		$this->assertStringContainsString( 'Maximum execution time of 1 second exceeded', $run->errors );
	}

	private static function names( Processor $processor, string $selector ): string {
		$names = array();
		while ( $processor->select( $selector ) ) {
			$names[] = $processor->get_attribute( 'n' ) ?? $processor->get_tag();
		}
		return implode( ' ', $names );
	}
}
