<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** Writes values as PHP source on one line, with every unprintable byte visible. */
final class PhpLiteral {
	private const ESCAPES = array(
		"\n" => '\n',
		"\r" => '\r',
		"\t" => '\t',
		"\f" => '\f',
		'"'  => '\"',
		'$'  => '\$',
		'\\' => '\\\\',
	);

	public static function of( mixed $value ): string {
		return match ( true ) {
			is_string( $value )             => self::string( $value ),
			is_array( $value )              => self::call( 'array', self::list( $value ) ),
			$value instanceof TokenArgument => $value->source(),
			null === $value                 => 'null',
			default                         => var_export( $value, true ),
		};
	}

	/** @param array<mixed> $values */
	public static function list( array $values ): string {
		$is_list = array_is_list( $values );
		$items   = array();
		foreach ( $values as $key => $value ) {
			$items[] = ( $is_list ? '' : self::of( $key ) . ' => ' ) . self::of( $value );
		}
		return implode( ', ', $items );
	}

	public static function call( string $callee, string $arguments ): string {
		return '' === $arguments ? "$callee()" : "$callee( $arguments )";
	}

	private static function string( string $bytes ): string {
		if ( 1 !== preg_match( '/[^\x20-\x7E]/', $bytes ) ) {
			return var_export( $bytes, true );
		}
		$escape = static fn( array $byte ): string => self::ESCAPES[ $byte[0] ] ?? sprintf( '\x%02X', ord( $byte[0] ) );
		return '"' . (string) preg_replace_callback( '/[^\x20-\x7E]|["$\\\\]/', $escape, $bytes ) . '"';
	}
}
