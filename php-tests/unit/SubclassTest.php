<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use ReflectionMethod;
use WP_HTML_Decoder;
use WP_HTML_Processor;
use WP_HTML_Span;
use WP_HTML_Tag_Processor;
use WP_HTML_Text_Replacement;
use WpHtmlNative\Tests\Unit\Support\ExposedProcessor;
use WpHtmlNative\Tests\Unit\Support\ExposedTagProcessor;
use WpHtmlNative\Tests\Unit\Support\Walk;

/**
 * What subclasses in core and in plugins rely on.
 */
final class SubclassTest extends TestCase {
	public function test_the_protected_properties_follow_the_cursor(): void {
		$processor = new ExposedTagProcessor( ' a<!--b--><p>' );
		$this->assertSame( WP_HTML_Tag_Processor::STATE_READY, $processor->read( 'parser_state' ) );

		$processor->next_token();
		$processor->subdivide_text_appropriately();
		$this->assertSame( WP_HTML_Tag_Processor::STATE_TEXT_NODE, $processor->read( 'parser_state' ) );
		$this->assertSame( WP_HTML_Tag_Processor::TEXT_IS_WHITESPACE, $processor->read( 'text_node_classification' ) );

		$processor->next_token();
		$processor->next_token();
		$processor->set_bookmark( 'comment' );
		$this->assertSame( WP_HTML_Tag_Processor::COMMENT_AS_HTML_COMMENT, $processor->read( 'comment_type' ) );

		$processor->next_tag();
		$processor->set_attribute( 'id', 'c' );
		$this->assertSame( ' a<!--b--><p>', $processor->read( 'html' ) );

		$processor->seek( 'comment' );
		$this->assertSame( ' a<!--b--><p id="c">', $processor->read( 'html' ) );
		$this->assertSame( 1, $processor->read( 'seek_count' ) );
	}

	/**
	 * @testWith ["<!DOCTYPE html><p class=A>", "no-quirks-mode", false]
	 *           ["<p class=A>", "quirks-mode", true]
	 */
	public function test_compat_mode_follows_the_doctype( string $html, string $mode, bool $ignores_case ): void {
		$processor = ExposedProcessor::create_full_parser( $html );
		$processor->next_tag( 'P' );

		$this->assertSame( array( $mode, $ignores_case ), array( $processor->read( 'compat_mode' ), $processor->has_class( 'a' ) ) );
	}

	/** @dataProvider bookmark_keys */
	public function test_a_bookmark_is_a_span_that_moves_with_edits( string $class, string $key ): void {
		$processor = Walk::start( $class, '<p><img src=a>' );
		$processor->next_tag( 'IMG' );
		$processor->set_bookmark( 'here' );
		$this->assertEquals( new WP_HTML_Span( 3, 11 ), $processor->read( 'bookmarks' )[ $key ] );

		$processor->reference( 'lexical_updates' )[] = new WP_HTML_Text_Replacement( 0, 3, '<div>' );
		$processor->get_updated_html();
		$this->assertEquals( new WP_HTML_Span( 5, 11 ), $processor->read( 'bookmarks' )[ $key ] );
	}

	public static function bookmark_keys(): array {
		return array(
			'Tag Processor'  => array( ExposedTagProcessor::class, 'here' ),
			'HTML Processor' => array( ExposedProcessor::class, '_here' ),
		);
	}

	public function test_pending_edits_can_be_read_and_taken_back(): void {
		$processor = new ExposedTagProcessor( '<p>' );
		$processor->next_tag();
		$processor->set_attribute( 'id', 'a' );
		$processor->set_attribute( 'lang', 'b' );

		$texts = $processor->inside(
			function (): array {
				foreach ( $this->lexical_updates as $key => $update ) {
					$texts[ $key ] = $update->text;
				}
				unset( $this->lexical_updates['id'] );
				return $texts;
			}
		);

		$this->assertSame( array( 'id', 'lang' ), array_keys( $texts ) );
		$this->assertSame( ' id="a" lang="b"', implode( $texts ) );
		$this->assertSame( '<p lang="b">', $processor->get_updated_html() );
		$this->assertSame( array(), $processor->read( 'lexical_updates' ) );
	}

	public function test_an_edit_may_run_past_the_end_of_the_input(): void {
		$processor = new ExposedTagProcessor( '<p>old' );
		$processor->next_tag();
		$processor->inside( fn() => $this->lexical_updates[] = new WP_HTML_Text_Replacement( 3, 100, 'new' ) );

		$this->assertSame( '<p>new', $processor->get_updated_html() );
	}

	public function test_the_parent_calls_overrides(): void {
		$processor = new class( '<p><a><b>' ) extends WP_HTML_Tag_Processor {
			public array $calls = array();

			public function next_token(): bool {
				$this->calls[] = 'next_token';
				return parent::next_token();
			}

			public function get_updated_html(): string {
				$this->calls[] = 'get_updated_html';
				return parent::get_updated_html();
			}

			public function set_attribute( $name, $value ): bool {
				$this->calls[] = "set_attribute $name";
				return parent::set_attribute( $name, strtoupper( $value ) );
			}
		};
		$processor->next_tag( 'A' );
		$processor->set_bookmark( 'link' );
		$processor->add_class( 'c' );
		$processor->next_tag();
		$processor->seek( 'link' );

		$this->assertSame( '<p><a class="C"><b>', (string) $processor );
		$this->assertSame(
			array( 'next_token', 'next_token', 'next_token', 'set_attribute class', 'get_updated_html', 'next_token', 'get_updated_html' ),
			$processor->calls
		);
	}

	public function test_an_override_of_get_token_type_decides_what_next_tag_finds(): void {
		$subclass  = new class( '', WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE ) extends WP_HTML_Processor {
			public function get_token_type(): ?string {
				$is_hidden = 'B' === $this->get_tag() && array( 'HTML', 'BODY', 'B' ) === $this->get_breadcrumbs();
				return $is_hidden && ! $this->is_tag_closer() ? '#hidden' : parent::get_token_type();
			}
		};
		$processor = $subclass::create_fragment( '<b>a</b><i>' );

		$this->assertTrue( $processor->next_tag() );
		$this->assertSame( 'I', $processor->get_tag() );
	}

	public function test_an_override_of_next_token_sees_seek_replay_the_document(): void {
		$subclass  = new class( '', WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE ) extends WP_HTML_Processor {
			public array $seen = array();

			public function next_token(): bool {
				$found        = parent::next_token();
				$this->seen[] = $this->get_token_name();
				return $found;
			}
		};
		$processor = $subclass::create_fragment( '<div>a<p><b></b><i>' );
		$processor->next_tag( 'B' );
		$processor->set_bookmark( 'bold' );
		$processor->next_tag( 'I' );
		$processor->seen = array();

		$this->assertTrue( $processor->seek( 'bold' ) );
		$this->assertSame( array( 'DIV', '#text', 'P', 'B' ), $processor->seen );
	}

	public function test_the_factories_make_the_subclass_through_its_constructor(): void {
		$subclass = new class( '' ) extends WP_HTML_Processor {
			public int $size;

			public function __construct( $html ) {
				parent::__construct( $html, self::CONSTRUCTOR_UNLOCK_CODE );
				$this->size = strlen( $html );
			}
		};

		foreach ( array( $subclass::create_fragment( '<p>a' ), $subclass::create_full_parser( '<p>a' ) ) as $processor ) {
			$this->assertInstanceOf( $subclass::class, $processor );
			$this->assertSame( 4, $processor->size );
			$this->assertStringContainsString( 'P "a" /P', Walk::rest( $processor ) );
		}
	}

	public function test_the_constructor_gives_a_notice_without_the_unlock_code(): void {
		$notices = array();
		$record  = static function ( string $function ) use ( &$notices ): void {
			$notices[] = $function;
		};
		add_action( 'doing_it_wrong_run', $record );
		new ExposedProcessor( '', WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE );
		new ExposedProcessor( '' );
		remove_action( 'doing_it_wrong_run', $record );

		$this->assertSame( array( 'WP_HTML_Processor::__construct' ), $notices );
	}

	public function test_a_subclass_sets_its_own_limits(): void {
		$processor = new class( '<a><b>' ) extends WP_HTML_Tag_Processor {
			public const MAX_BOOKMARKS = 2;
			public const MAX_SEEK_OPS  = 1;
		};
		$processor->next_tag();
		$processor->set_bookmark( 'a' );
		$processor->next_tag();

		$this->assertSame( array( true, false, true ), array_map( $processor->set_bookmark( ... ), array( 'b', 'c', 'b' ) ) );
		$this->assertSame( array( true, false ), array_map( $processor->seek( ... ), array( 'a', 'b' ) ) );
	}

	public function test_applying_a_class_restarts_the_keys_of_the_updates(): void {
		$processor = new class( '<g>' ) extends WP_HTML_Tag_Processor {
			public function next_key(): int {
				$this->lexical_updates[] = null;
				$key                     = array_key_last( $this->lexical_updates );
				unset( $this->lexical_updates[ $key ] );
				return $key;
			}
		};
		$processor->next_tag();
		$processor->next_key();
		$processor->add_class( 'e' );

		$this->assertSame( '<g class="e">', $processor->get_updated_html() );
		$this->assertSame( 0, $processor->next_key() );
	}

	public function test_a_closure_reaches_the_private_script_content_type(): void {
		$processor = new WP_HTML_Tag_Processor( '<script></script><script type=importmap></script><script type=a></script>' );
		while ( $processor->next_tag() ) {
			$types[] = ( fn() => $this->get_script_content_type() )->call( $processor );
		}

		$this->assertSame( array( 'javascript', 'json', null ), $types );
	}

	public function test_reflection_reaches_the_private_is_virtual(): void {
		$processor = WP_HTML_Processor::create_fragment( '<table><tr>' );
		while ( $processor->next_tag() ) {
			$found[] = ( new ReflectionMethod( WP_HTML_Processor::class, 'is_virtual' ) )->invoke( $processor );
		}

		$this->assertSame( array( false, true, false ), $found );
	}

	public function test_a_subclass_of_the_decoder_has_its_decode_called(): void {
		$decoder = new class() extends WP_HTML_Decoder {
			public static function decode( $context, $text ): string {
				return "$context " . parent::decode( $context, $text );
			}
		};

		$this->assertSame( array( 'data <', 'attribute >' ), array( $decoder::decode_text_node( '&lt;' ), $decoder::decode_attribute( '&gt;' ) ) );
	}
}
