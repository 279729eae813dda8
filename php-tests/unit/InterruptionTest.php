<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use Closure;
use Fiber;
use PHPUnit\Framework\TestCase;
use RuntimeException;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tests\Unit\Support\Interruption;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * Whatever PHP code does in the middle of a native call, from each override and filter.
 */
final class InterruptionTest extends TestCase {
	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Interruption::points */
	public function test_an_exception_reaches_the_caller( string $class, string $point ): void {
		$thrown       = new RuntimeException();
		$interruption = new Interruption( $class, $point, static fn() => throw $thrown );
		try {
			$interruption->run();
		} catch ( RuntimeException $caught ) {
			$this->assertNull( $caught->getPrevious() );
		}

		$this->assertSame( $thrown, $caught ?? null );
		$this->assert_usable( $interruption );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Interruption::points */
	public function test_exit_ends_the_request( string $class, string $point ): void {
		$run = Php::with_extension( array( Php::script( 'interrupt' ), $class, $point, 'exit' ) );

		$this->assertSame( array( 7, 'whole, P "a" /P', '' ), array( $run->status, $run->output, $run->errors ) );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Interruption::points */
	public function test_a_fatal_error_ends_the_request( string $class, string $point ): void {
		$run = Php::with_extension( array( Php::script( 'interrupt' ), $class, $point, 'fatal' ) );

		$this->assertSame( array( 255, 'whole, P "a" /P' ), array( $run->status, $run->output ), $run->errors );
		$this->assertStringContainsString( 'Cannot redeclare', $run->errors );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Interruption::points */
	public function test_a_fiber_switch_changes_nothing( string $class, string $point ): void {
		$expected     = self::undisturbed( $class, $point );
		$interruption = new Interruption( $class, $point, static fn() => Fiber::suspend() );
		$fiber        = new Fiber( $interruption->run( ... ) );
		$fiber->start();
		$this->assertTrue( $fiber->isSuspended() );

		$interruption->processor->get_tag();
		$this->assertSame( $expected, self::undisturbed( $class, $point ) );

		$fiber->resume();
		$this->assertSame( $expected, $fiber->getReturn() );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Interruption::points */
	public function test_a_suspended_fiber_can_be_dropped( string $class, string $point ): void {
		$interruption = new Interruption( $class, $point, static fn() => Fiber::suspend() );
		( new Fiber( $interruption->run( ... ) ) )->start();

		$this->assert_usable( $interruption );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Interruption::points */
	public function test_reading_and_cloning_change_nothing( string $class, string $point ): void {
		$copy         = null;
		$interruption = new Interruption(
			$class,
			$point,
			static function ( WP_HTML_Tag_Processor $processor ) use ( &$copy ): void {
				$processor->get_token_name();
				$processor->get_attribute( 'id' );
				$copy = clone $processor;
			}
		);

		$this->assertSame( self::undisturbed( $class, $point ), $interruption->run() );
		Walk::rest( $copy );
		$this->assertStringEndsWith( '<b>j</b>', $copy->get_updated_html() );
	}

	/** @dataProvider reentries */
	public function test_reentry_leaves_a_processor_that_works( string $class, string $point, Closure $reenter ): void {
		$interruption = new Interruption( $class, $point, $reenter );
		$interruption->run();

		$this->assertTrue( $interruption->has_happened );
		Walk::rest( $interruption->processor );
		$this->assertFalse( $interruption->processor->next_tag() );
		$this->assertSame( $interruption->processor->get_updated_html(), (string) $interruption->processor );
	}

	public static function reentries(): iterable {
		// WordPress's Tag Processor takes one argument, and PHP passes over a second.
		$construct = static fn( string $html ) => static fn( $processor ) => $processor->__construct( $html, WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE );
		$reentries = array(
			'walking to the end'     => Walk::rest( ... ),
			'seeking'                => static fn( $processor ) => $processor->seek( 'first' ),
			'editing'                => static fn( $processor ) => $processor->set_attribute( 'id', str_repeat( 'x', 5000 ) ) && $processor->get_updated_html(),
			'constructing, empty'    => $construct( '' ),
			'constructing, longer'   => $construct( str_repeat( '<div class=b>x', 50 ) ),
		);
		foreach ( Interruption::points() as $name => $point ) {
			foreach ( $reentries as $action => $reenter ) {
				yield "$name, $action" => array( ...$point, $reenter );
			}
		}
	}

	private static function undisturbed( string $class, string $point ): array {
		return ( new Interruption( $class, $point, static fn() => null ) )->run();
	}

	private function assert_usable( Interruption $interruption ): void {
		$this->assertTrue( $interruption->has_happened );
		Walk::rest( $interruption->processor );
		$this->assertStringEndsWith( '<b>j</b>', $interruption->processor->get_updated_html() );
	}
}
