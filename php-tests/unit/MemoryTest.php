<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use WpHtmlNative\Tests\Unit\Support\Php;

/**
 * Native memory is PHP's to count, to limit and to get back.
 */
final class MemoryTest extends TestCase {
	/** @dataProvider workloads */
	public function test_native_memory_is_counted_and_given_back( string $workload ): void {
		list( $held, $left ) = self::measure( 'count_usage', $workload )->json();

		$this->assertGreaterThan( 4 << 20, $held );
		$this->assertLessThan( 64 << 10, $left );
	}

	/** @dataProvider workloads */
	public function test_exhausting_the_limit_is_the_ordinary_fatal_error( string $workload ): void {
		$run = self::measure( 'exhaust', $workload );

		$this->assertSame( 255, $run->status, $run->errors );
		$this->assertMatchesRegularExpression( '/\A\s*Fatal error: Allowed memory size of \d+ bytes exhausted/', $run->errors );

		list( $same_processor, $new_processor ) = json_decode( $run->output );
		$this->assertContains( $same_processor, array( '<', 'This HTML processor was interrupted in the middle of a call' ) );
		$this->assertSame( '<p>a</p>', $new_processor );
	}

	public static function workloads(): iterable {
		foreach ( array( 'attributes', 'edits', 'edits in a tree', 'edits in a subclass' ) as $workload ) {
			yield $workload => array( $workload );
		}
	}

	/**
	 * @testWith ["<p a='&amp;*'>", "&*", 1]
	 *           ["<title>&amp;*</title>", "&*", 1]
	 *           ["*", "*", 0]
	 */
	public function test_text_is_copied_no_more_than_needed( string $html, string $expected, int $copies ): void {
		list( $peak, $read ) = self::measure( 'read_text', $html )->json();

		$this->assertSame( $expected, $read );
		$this->assertLessThan( $copies * 1_500_000 + 100_000, $peak );
	}

	public function test_300000_processors_leave_memory_flat(): void {
		list( $heap, $resident ) = self::measure( 'growth', '300000' )->json();

		$this->assertLessThan( 64 << 10, $heap );
		$this->assertLessThan( 2 << 20, $resident );
	}

	private static function measure( string ...$arguments ): Php {
		return Php::with_extension( array( Php::script( 'memory' ), ...$arguments ), array( 'USE_ZEND_ALLOC' => '1' ) );
	}
}
