<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Benchmark\Growth;

use WP_HTML_Processor;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tools\Benchmark\Comparison\Tasks;

/** Work whose cost must be linear in its input. WordPress's own is quadratic on most of it. */
final class Cases {
	/** @return array<string, array{\Closure(int): string, \Closure(string): mixed}> By name, the document of size n and the task. */
	public static function all(): array {
		$paragraphs = static fn( int $n ): string => str_repeat( '<p class="a">Some text</p>', $n );
		$nesting    = static fn( int $n ): string => str_repeat( '<div>', $n ) . 'x' . str_repeat( '</div>', $n );
		$strays     = static fn( int $n ): string => str_repeat( '<span>', $n ) . str_repeat( '</x></li></h1></section>', $n );
		$classes    = static fn( int $n ): string => '<p class="' . self::names( $n, 'c%d' ) . '">';
		$attributes = static fn( int $n ): string => '<p ' . self::names( $n, 'a%d="x"' ) . '>';
		$walk       = static fn( string $html ): int => Tasks::walk( self::tree( $html ) );

		return array(
			'a backward seek per element, tags' => array( $paragraphs, static fn( string $html ): int => self::seek_back( self::tags( $html ) ) ),
			'a backward seek per element, tree' => array( $paragraphs, static fn( string $html ): int => self::seek_back( self::tree( $html ) ) ),
			'deep nesting'                      => array( $nesting, $walk ),
			'stray end tags under deep nesting' => array( $strays, $walk ),
			'many classes, listed'              => array( $classes, self::list_classes( ... ) ),
			'many classes, edited'              => array( $classes, self::edit_classes( ... ) ),
			'many attributes, read'             => array( $attributes, self::read_attributes( ... ) ),
			'many attributes, edited'           => array( $attributes, self::edit_attributes( ... ) ),
			'many edits, tags'                  => array( $paragraphs, static fn( string $html ): string => self::edit_all( new WP_HTML_Tag_Processor( $html ) ) ),
			'many edits, tree'                  => array( $paragraphs, static fn( string $html ): string => self::edit_all( Tasks::fragment( $html ) ) ),
		);
	}

	/** A Tag Processor without WordPress's limit of 1,000 seeks. */
	private static function tags( string $html ): WP_HTML_Tag_Processor {
		return new class( $html ) extends WP_HTML_Tag_Processor {
			const MAX_SEEK_OPS = PHP_INT_MAX;
		};
	}

	/** An HTML Processor without WordPress's limits on seeks and, through its bookmarks, on depth. */
	private static function tree( string $html ): WP_HTML_Processor {
		$prototype = new class( '', WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE ) extends WP_HTML_Processor {
			const MAX_SEEK_OPS  = PHP_INT_MAX;
			const MAX_BOOKMARKS = PHP_INT_MAX;
		};
		return Tasks::made( $prototype::create_fragment( $html ) );
	}

	private static function seek_back( WP_HTML_Tag_Processor $processor ): int {
		$seeks = 0;
		while ( $processor->next_tag() ) {
			$processor->set_bookmark( 'opener' );
			$processor->next_tag( array( 'tag_closers' => 'visit' ) );
			$seeks += (int) $processor->seek( 'opener' );
		}
		return $seeks;
	}

	/** @return list<string> */
	private static function list_classes( string $html ): array {
		return iterator_to_array( self::at_tag( $html )->class_list(), false );
	}

	private static function edit_classes( string $html ): string {
		$tag = self::at_tag( $html );
		foreach ( self::list_classes( $html ) as $index => $name ) {
			0 === $index % 2 ? $tag->remove_class( $name ) : $tag->add_class( "new-$name" );
		}
		return $tag->get_updated_html();
	}

	/** @return array<mixed> */
	private static function read_attributes( string $html ): array {
		$tag = self::at_tag( $html );
		return array_map( $tag->get_attribute( ... ), $tag->get_attribute_names_with_prefix( '' ) ?? array() );
	}

	private static function edit_attributes( string $html ): string {
		$tag = self::at_tag( $html );
		foreach ( $tag->get_attribute_names_with_prefix( '' ) ?? array() as $index => $name ) {
			0 === $index % 2 ? $tag->remove_attribute( $name ) : $tag->set_attribute( "new-$name", 'y' );
		}
		return $tag->get_updated_html();
	}

	private static function edit_all( WP_HTML_Tag_Processor $processor ): string {
		while ( $processor->next_tag() ) {
			$processor->set_attribute( 'lang', 'en' );
			$processor->add_class( 'b' );
		}
		return $processor->get_updated_html();
	}

	private static function at_tag( string $html ): WP_HTML_Tag_Processor {
		$tag = new WP_HTML_Tag_Processor( $html );
		$tag->next_tag();
		return $tag;
	}

	/** Names of one length, so that ten times as many are ten times the input. */
	private static function names( int $count, string $format ): string {
		return implode( ' ', array_map( static fn( int $number ): string => sprintf( $format, 10_000_000 + $number ), range( 1, $count ) ) );
	}
}
