<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit\Support;

use Closure;
use ReflectionMethod;
use WP_HTML_Processor;
use WP_HTML_Span;
use WP_HTML_Tag_Processor;
use WP_HTML_Text_Replacement;

/**
 * A processor at work, and a callback that runs once in the middle of one of its native calls.
 */
final class Interruption {
	public const HTML = '<!DOCTYPE html><p class="a b" id=c>one<a href=/d>two</a><!--e--><?f g?><?1><svg viewBox=h><path/></svg><script type=module>i</script><b>j</b>';

	/** The methods that the HTML Processor calls on `$this`. */
	private const OVERRIDES = array(
		'class_list',
		'get_attribute',
		'get_attribute_names_with_prefix',
		'get_comment_type',
		'get_full_comment_text',
		'get_last_error',
		'get_modifiable_text',
		'get_namespace',
		'get_qualified_attribute_name',
		'get_qualified_tag_name',
		'get_tag',
		'get_token_name',
		'get_token_type',
		'get_updated_html',
		'has_class',
		'has_self_closing_flag',
		'is_tag_closer',
		'matches_breadcrumbs',
		'next_token',
		'release_bookmark',
		'remove_attribute',
		'serialize_token',
		'set_attribute',
		'step',
	);

	private const TAG_OVERRIDES = array( 'class_list', 'get_updated_html', 'has_class', 'next_token', 'set_attribute' );
	private const FILTERS       = array( 'clean_url', 'wp_kses_uri_attributes', 'doing_it_wrong_run' );

	private static ?self $current = null;

	public WP_HTML_Tag_Processor $processor;
	public bool $has_happened = false;

	/** @param Closure(WP_HTML_Tag_Processor): mixed $callback */
	public function __construct( string $class, private string $point, private Closure $callback ) {
		$class           = method_exists( $class, $point ) ? self::overriding( $class, $point ) : $class;
		$this->processor = is_a( $class, WP_HTML_Processor::class, true ) ? $class::create_full_parser( self::HTML ) : new $class( self::HTML );
	}

	/** A data provider: each class, with each override and filter by which PHP code runs inside it. */
	public static function points(): iterable {
		$overrides = array(
			WP_HTML_Processor::class     => self::OVERRIDES,
			WP_HTML_Tag_Processor::class => self::TAG_OVERRIDES,
		);
		foreach ( $overrides as $class => $methods ) {
			foreach ( array( ...$methods, ...self::FILTERS, 'string conversion' ) as $point ) {
				yield "$class, $point" => array( $class, $point );
			}
		}
	}

	/** Reads, edits and seeks, and returns all that it saw. */
	public function run(): array {
		$filter = function ( mixed $value ): mixed {
			$this->happen();
			return $value;
		};
		add_filter( $this->point, $filter );
		self::$current = $this;
		try {
			return $this->work( $this->processor );
		} finally {
			remove_filter( $this->point, $filter );
			self::$current = null;
		}
	}

	/** Each override calls this. A call that comes straight from PHP code has a file, and does not count. */
	public static function on_override(): void {
		if ( ! isset( debug_backtrace( DEBUG_BACKTRACE_IGNORE_ARGS, 2 )[1]['file'] ) ) {
			self::$current?->happen();
		}
	}

	/** Stands in for an attribute's value. */
	public function __toString(): string {
		if ( 'string conversion' === $this->point ) {
			$this->happen();
		}
		return 'k';
	}

	private function happen(): void {
		if ( ! $this->has_happened ) {
			$this->has_happened = true;
			( $this->callback )( $this->processor );
		}
	}

	private function work( WP_HTML_Tag_Processor $processor ): array {
		$is_tree = $processor instanceof WP_HTML_Processor;
		$seen    = array();
		if ( $is_tree ) {
			$seen[] = ( clone $processor )->serialize();
		}
		$seen[] = $processor->next_tag( array( 'class_name' => 'b' ) );
		$seen[] = $processor->set_bookmark( 'first' );
		$seen[] = $processor->add_class( 'l' );
		$seen[] = $processor->get_attribute( 'class' );
		$seen[] = $processor->remove_class( 'a' ) && $processor->remove_class( 'b' ) && $processor->remove_class( 'l' );
		$seen[] = $processor->set_attribute( 'not valid', 'm' );
		$seen[] = $processor->next_tag( $is_tree ? array( 'breadcrumbs' => array( 'P', 'A' ) ) : 'A' );
		$seen[] = $processor->set_attribute( 'href', '/n' );
		$seen[] = $processor->set_attribute( 'title', $this );
		$seen[] = $processor->set_attribute( 'id', false );
		while ( $processor->next_token() ) {
			$seen[] = array( $processor->get_token_name(), $processor->get_full_comment_text(), $processor->has_class( 'a' ) );
		}
		$seen[] = $processor->seek( 'first' );
		if ( 'release_bookmark' === $this->point ) {
			$this->splice_over_a_bookmark( $processor );
		}
		$seen[] = $processor->get_updated_html();
		return $seen;
	}

	private function splice_over_a_bookmark( WP_HTML_Tag_Processor $processor ): void {
		$splice = function (): void {
			$this->bookmarks['inside'] = new WP_HTML_Span( 2, 7 );
			$this->lexical_updates[]   = new WP_HTML_Text_Replacement( 0, 15, '<!doctype html>' );
		};
		$splice->call( $processor );
	}

	/** Declares a subclass that overrides one method. */
	private static function overriding( string $parent, string $method ): string {
		$name = "{$parent}_Overriding_$method";
		if ( ! class_exists( $name, false ) ) {
			$type = ( new ReflectionMethod( $parent, $method ) )->getReturnType();
			$type = null === $type ? '' : ": $type";
			$hook = self::class . '::on_override()';
			eval( "class $name extends $parent { function $method( ...\$arguments )$type { $hook; return parent::$method( ...\$arguments ); } }" );
		}
		return $name;
	}
}
