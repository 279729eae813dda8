<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

use WpHtmlNative\Tools\Differential\Player;
use WpHtmlNative\Tools\Differential\Setup;
use WpHtmlNative\Tools\Differential\TokenArgument;

/** Calls that read or edit the current token. */
final class TokenCalls {
	private const GETTERS = array(
		'get_tag', 'get_token_type', 'get_token_name', 'get_namespace', 'get_qualified_tag_name', 'is_tag_closer', 'has_self_closing_flag',
		'get_modifiable_text', 'get_comment_type', 'get_full_comment_text', 'get_doctype_info', 'class_list', 'paused_at_incomplete_token',
	);

	private const TREE_GETTERS = array(
		'get_breadcrumbs', 'get_current_depth', 'expects_closer', 'serialize_token', 'serialize_token', 'get_last_error', 'get_unsupported_exception',
	);

	private const INVALID_NAMES = array( '', ' ', 'a b', 'a>', 'a/', "a\n", 'modifiable text' );

	/** @var list<string> Names that were read or set lately, so that calls meet on one attribute. */
	private array $attributes = array();

	public function __construct( private readonly Player $player, private readonly Setup $setup, private readonly Queries $queries ) {
	}

	public function read_anything(): void {
		$roll = Dice::between( 1, $this->setup->factory->builds_tree() ? 130 : 100 );
		match ( true ) {
			$roll <= 50  => $this->player->call( Dice::pick( self::GETTERS ) ),
			$roll <= 72  => $this->player->call( 'get_attribute', $this->attribute_name() ),
			$roll <= 84  => $this->list_attributes( Dice::pick( array( '', '', 'data-', 'DATA-wp-', 'c', 'class', 'x', '0' ) ) ),
			$roll <= 95  => $this->player->call( 'has_class', $this->class_name() ),
			$roll <= 100 => $this->player->call( 'get_qualified_attribute_name', $this->attribute_name() ),
			$roll <= 120 => $this->player->call( Dice::pick( self::TREE_GETTERS ) ),
			$roll <= 128 => $this->player->call( 'matches_breadcrumbs', $this->queries->breadcrumbs( self::strings( $this->player->call( 'get_breadcrumbs' ) ) ) ),
			default      => $this->player->call( 'expects_closer', Dice::percent( 90 ) ? self::token() : null ),
		};
	}

	/** Reads what there is to know about a token of this type. */
	public function read_thoroughly(): void {
		$type    = $this->player->call( 'get_token_type' );
		$getters = match ( $type ) {
			'#tag'     => array( 'get_tag', 'is_tag_closer', Dice::pick( self::GETTERS ) ),
			'#text'    => array( 'get_modifiable_text' ),
			'#doctype' => array( 'get_modifiable_text', 'get_doctype_info' ),
			default    => array( 'get_modifiable_text', 'get_tag', 'get_comment_type', 'get_full_comment_text' ),
		};
		foreach ( $getters as $getter ) {
			$this->player->call( $getter );
		}

		if ( $this->setup->factory->builds_tree() ) {
			$this->player->call( 'get_breadcrumbs' );
			$this->player->call( 'serialize_token' );
		} elseif ( '#tag' === $type ) {
			$this->player->call( 'get_modifiable_text' );
			foreach ( $this->list_attributes( '' ) as $name ) {
				$this->player->call( 'get_attribute', $name );
			}
		}
	}

	public function edit(): void {
		$roll = Dice::between( 1, 100 );
		match ( true ) {
			$roll <= 32 => $this->set_attribute(),
			$roll <= 48 => $this->remove_attribute(),
			$roll <= 70 => $this->player->call( 'add_class', $this->class_name() ),
			$roll <= 86 => $this->player->call( 'remove_class', $this->class_name() ),
			default     => $this->set_text(),
		};
	}

	public function set_text(): void {
		$this->player->call( 'set_modifiable_text', Dice::percent( 50 ) ? Strings::text() : Strings::raw_text() );
		if ( Dice::percent( 50 ) ) {
			$this->player->call( 'get_modifiable_text' );
		}
	}

	public static function token(): TokenArgument {
		return new TokenArgument(
			Dice::percent( 90 ) ? strtoupper( Strings::element_name() ) : Dice::pick( array( '#text', '#comment', 'html', 'div' ) ),
			Dice::pick( array( 'html', 'html', 'svg', 'math' ) ),
			Dice::percent( 30 )
		);
	}

	private function set_attribute(): void {
		$name  = Dice::percent( 97 ) ? $this->attribute_name() : Dice::pick( self::INVALID_NAMES );
		$value = Dice::percent( 80 ) ? Strings::attribute_value( $name ) : Dice::pick( array( true, true, true, false, false, 100, 0, 1.5 ) );
		$this->player->call( 'set_attribute', $name, $value );
		$this->attributes[] = $name;
	}

	private function remove_attribute(): void {
		if ( Dice::percent( 50 ) ) {
			$this->list_attributes( '' );
		}
		$this->player->call( 'remove_attribute', $this->attribute_name() );
	}

	/** @return list<string> */
	private function list_attributes( string $prefix ): array {
		$this->attributes = self::strings( $this->player->call( 'get_attribute_names_with_prefix', $prefix ) );
		return $this->attributes;
	}

	private function attribute_name(): string {
		return array() !== $this->attributes && Dice::percent( 70 ) ? Strings::any_case( Dice::pick( $this->attributes ) ) : Strings::attribute_name();
	}

	/** @return list<string> The names in what a call returned. Numeric ones come as integers. */
	private static function strings( mixed $returned ): array {
		return is_array( $returned ) ? array_map( 'strval', array_values( array_filter( $returned, 'is_scalar' ) ) ) : array();
	}

	/** Often one that the tag has. */
	private function class_name(): int|string {
		$list    = Dice::percent( 35 ) ? $this->player->call( 'class_list' ) : null;
		$classes = self::strings( is_array( $list ) ? current( $list ) : null );
		if ( array() !== $classes ) {
			return Strings::any_case( Dice::pick( $classes ) );
		}
		return Dice::percent( 99 ) ? Strings::class_name() : 1;
	}
}
