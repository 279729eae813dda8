<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** Writes a difference as PHP that runs after tools/load-html-api.php, with both results in comments. */
final class Reproduction {
	private const CLASS_NAME   = 'Subject';
	private const EVENTS_SHOWN = 8;

	/** @param string $label What to call the side under test. */
	public static function of( Difference $difference, string $label ): string {
		$setup      = $difference->sequence->setup;
		$class_name = null === $setup->subclass ? $setup->factory->base_class() : self::CLASS_NAME;
		$statements = array( '$p = ' . $setup->factory->source( $class_name, PhpLiteral::of( $setup->html ) ) . ';' );
		foreach ( $difference->sequence->calls as list( $name, $arguments ) ) {
			$statements[] = self::statement( $name, PhpLiteral::list( $arguments ), $class_name );
		}

		return ( $setup->subclass?->source( $class_name, $setup->factory ) ?? '' )
			. ( $setup->has_filters ? Events::class . "::start( with_filters: true );\n" : '' )
			. self::fold_repeats( $statements )
			. self::results( $difference, $label );
	}

	private static function statement( string $name, string $arguments, string $class_name ): string {
		return match ( $name ) {
			Player::CLONE          => '$q = $p; $p = clone $q;',
			Player::SWAP           => 'list( $p, $q ) = array( $q, $p );',
			Player::READ_REFERENCE => "\$length = -1; array( $name( $arguments, \$length ), \$length );",
			default                => PhpLiteral::call( str_contains( $name, '::' ) ? str_replace( 'static::', "$class_name::", $name ) : "\$p->$name", $arguments ) . ';',
		};
	}

	/** @param list<string> $statements */
	private static function fold_repeats( array $statements ): string {
		$source = '';
		$times  = 0;
		foreach ( $statements as $index => $statement ) {
			++$times;
			if ( ( $statements[ $index + 1 ] ?? null ) !== $statement ) {
				$source .= $times > 2 ? "for ( \$i = 0; \$i < $times; \$i++ ) { $statement }\n" : str_repeat( "$statement\n", $times );
				$times   = 0;
			}
		}
		return $source;
	}

	private static function results( Difference $difference, string $label ): string {
		$step     = count( $difference->sequence->calls );
		$expected = $difference->expected->outcome( $step );
		$actual   = is_string( $difference->actual ) ? null : $difference->actual->outcome( $step );

		// Skips most of the events that both sides have in common.
		$common = 0;
		while ( isset( $expected[1][ $common ], $actual[1][ $common ] ) && $expected[1][ $common ] === $actual[1][ $common ] ) {
			++$common;
		}
		$skipped = max( 0, $common - 2 );

		$lines = array(
			'PHP'  => self::outcome( $expected, $skipped ) ?? ( null === $difference->expected->fault ? 'makes no such call' : "raises: {$difference->expected->fault}" ),
			$label => is_string( $difference->actual ) ? $difference->actual : self::outcome( $actual, $skipped ) ?? 'makes no such call',
		);
		$text  = '';
		foreach ( $lines as $side => $result ) {
			// A closing tag would end a one-line comment, and PHP with it.
			$text .= sprintf( "/* %-7s %s */\n", "$side:", str_replace( array( '*/', "\n" ), array( '*\/', "\n           " ), $result ) );
		}
		return $text;
	}

	/** @param array{mixed, list<array<mixed>>}|null $outcome */
	private static function outcome( ?array $outcome, int $skipped ): ?string {
		if ( null === $outcome ) {
			return null;
		}
		list( $value, $events ) = $outcome;

		$lines = array( PhpLiteral::of( $value ) );
		foreach ( array_slice( $events, $skipped, self::EVENTS_SHOWN, true ) as $index => $event ) {
			$lines[] = sprintf( 'event %d of %d: %s', $index + 1, count( $events ), PhpLiteral::list( $event ) );
		}
		return implode( "\n", $lines );
	}
}
