<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use LogicException;
use PHPUnit\Framework\TestCase;
use WeakReference;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tests\Unit\Support\ExposedProcessor;
use WpHtmlNative\Tests\Unit\Support\ExposedTagProcessor;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * A processor is an ordinary PHP object.
 */
final class ObjectTest extends TestCase {
	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Walk::classes */
	public function test_a_clone_goes_its_own_way( string $class ): void {
		$original = Walk::start( $class, '<p><b>a</b></p>' );
		$original->next_tag();
		$original->set_attribute( 'id', 'both' );
		$copy = clone $original;
		$copy->next_tag();
		$copy->add_class( 'copy' );

		$this->assertSame( $class, $copy::class );
		$this->assertSame( 'B "a" /B /P', Walk::rest( $original ) );
		$this->assertSame( '<p id="both"><b>a</b></p>', (string) $original );
		unset( $original );
		$this->assertSame( '<p id="both"><b class="copy">a</b></p>', (string) $copy );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Walk::classes */
	public function test_equality_compares_the_document_the_place_and_the_edits( string $class ): void {
		$one   = Walk::start( $class, '<p><p>' );
		$other = Walk::start( $class, '<p><p>' );
		$this->assertTrue( $one == $other );
		$this->assertFalse( Walk::start( $class, '<b><p>' ) == $one );

		$one->next_tag();
		$this->assertFalse( $one == $other );
		$other->next_tag();
		$this->assertTrue( $one == $other );
		$one->set_attribute( 'id', 'a' );
		$this->assertFalse( $one == $other );
	}

	public function test_a_tag_processor_serializes_as_in_wordpress_and_refuses_to_wake(): void {
		$processor = new WP_HTML_Tag_Processor( '<p>' );
		$processor->next_tag();
		$serialized = serialize( $processor );
		$this->assertStringContainsString( '"<p>"', $serialized );

		$this->expectException( LogicException::class );
		$this->expectExceptionMessage( 'WP_HTML_Tag_Processor should never be unserialized' );
		unserialize( $serialized );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Walk::classes */
	public function test_dumping_shows_the_document_and_disturbs_nothing( string $class ): void {
		$processor = Walk::start( $class, '<p>text</p>' );
		$processor->next_tag();
		ob_start();
		var_dump( $processor );

		foreach ( array( ob_get_clean(), print_r( $processor, true ), var_export( $processor, true ), print_r( (array) $processor, true ) ) as $dump ) {
			$this->assertStringContainsString( '<p>text</p>', $dump );
		}
		$this->assertSame( '{}', json_encode( $processor ) );
		$this->assertSame( '"text" /P', Walk::rest( $processor ) );
	}

	public function test_a_cycle_is_collected(): void {
		foreach ( array( ExposedTagProcessor::class, ExposedProcessor::class ) as $class ) {
			$processor = Walk::start( $class, '<p>' );
			$processor->next_tag();
			$processor->write( 'bookmarks', array( $processor, clone $processor ) );
			$watcher = WeakReference::create( $processor );
			unset( $processor );
			gc_collect_cycles();

			$this->assertNull( $watcher->get() );
		}
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Walk::classes */
	public function test_a_generator_outlives_the_variable_of_its_processor( string $class ): void {
		$processor = Walk::start( $class, '<p class="a b a c">' );
		$processor->next_tag();
		$names   = $processor->class_list();
		$watcher = WeakReference::create( $processor );
		unset( $processor );

		$this->assertSame( array( 'a', 'b', 'c' ), iterator_to_array( $names, false ) );
		unset( $names );
		$this->assertNull( $watcher->get() );
	}
}
