<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WpHtmlNative\Tools\GeneratedCode;

/**
 * Describes a subclass of either processor. Its source is generated, so that any set of
 * overrides can be tried, shrunk, and printed in a reproduction.
 */
final class Subclass {
	/** Overrides whose calls must match on both processors, with their parameters and return type. */
	public const ACTIONS = array(
		'next_token'       => array( '', ': bool' ),
		'seek'             => array( '$name', ': bool' ),
		'get_updated_html' => array( '', ': string' ),
		'set_attribute'    => array( '$name, $value', ': bool' ),
		'remove_attribute' => array( '$name', ': bool' ),
		'release_bookmark' => array( '$name', ': bool' ),
	);

	public const TREE_ACTIONS = array(
		'step'            => array( '$node = self::PROCESS_NEXT_NODE', ': bool' ),
		'serialize_token' => array( '', ': string' ),
	);

	/** Only passed through on the HTML Processor, whose native tree construction does not call them. */
	public const GETTERS = array(
		'get_token_type'      => array( '', ': ?string' ),
		'get_token_name'      => array( '', ': ?string' ),
		'get_tag'             => array( '', ': ?string' ),
		'get_namespace'       => array( '', ': string' ),
		'get_comment_type'    => array( '', ': ?string' ),
		'get_modifiable_text' => array( '', ': string' ),
		'get_attribute'       => array( '$name', '' ),
		'has_class'           => array( '$name', ': ?bool' ),
		'class_list'          => array( '', '' ),
	);

	/** @var array<string, string> Names of the classes declared so far, by description. */
	private static array $declared = array();

	/**
	 * @param list<string>       $overrides Keys of the tables above.
	 * @param array<string, int> $constants
	 */
	public function __construct( public readonly array $overrides = array(), public readonly array $constants = array() ) {
	}

	/** @return string The name of this subclass of the factory's class, declared on first use. */
	public function declared_for( Factory $factory ): string {
		$key = $factory->base_class() . serialize( $this );
		if ( ! isset( self::$declared[ $key ] ) ) {
			$name = 'Subject' . count( self::$declared );
			GeneratedCode::run( $this->source( $name, $factory ) );
			self::$declared[ $key ] = $name;
		}
		return self::$declared[ $key ];
	}

	public function source( string $name, Factory $factory ): string {
		$members = array( 'use ProtectedAccess;' );
		foreach ( $this->constants as $constant => $value ) {
			$members[] = "const $constant = $value;";
		}
		foreach ( $this->overrides as $method ) {
			$members[] = self::override( $method, $factory );
		}
		return 'use ' . __NAMESPACE__ . "\\{ Events, ProtectedAccess };\n"
			. "class $name extends {$factory->base_class()} {\n\t" . implode( "\n\t", $members ) . "\n}\n";
	}

	private static function override( string $method, Factory $factory ): string {
		list( $parameters, $returns ) = ( self::ACTIONS + self::TREE_ACTIONS + self::GETTERS )[ $method ];

		$arguments = explode( ' =', $parameters )[0];
		$call      = PhpLiteral::call( "parent::$method", $arguments );
		$entry     = rtrim( "'$method', $arguments", ', ' );
		$body      = match ( true ) {
			$factory->builds_tree() && isset( self::GETTERS[ $method ] ) => "return $call;",
			'next_token' === $method                                     => "Events::add( $entry ); return \$this->log_token( $call );",
			'release_bookmark' === $method                               => "if ( \$this->is_callers_bookmark( \$name ) ) { Events::add( $entry ); } return $call;",
			'class_list' === $method                                     => "Events::add( $entry ); return $call;",
			default                                                      => "Events::add( $entry ); return Events::returned( $call );",
		};
		return 'public function ' . PhpLiteral::call( $method, $parameters ) . "$returns { $body }";
	}
}
