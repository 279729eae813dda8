<?php

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Requests;

use Closure;
use Generator;
use ReflectionProperty;
use WeakMap;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;

/**
 * Writes down a request's outermost calls of the HTML API, as PHP that makes them again.
 *
 * It runs inside a site whose class files Instrumenter has rewritten. An object of a subclass is
 * replayed on a stand-in, which makes the subclass's splices but none of its other work.
 */
final class Recorder {
	/** True during a call of the API, whose own calls are not recorded. */
	public static bool $inside = false;

	/** @var list<array{?int, string}> The object that each expression uses, and the expression. */
	private static array $steps = array();

	/** @var list<mixed> What each step gave. */
	private static array $results = array();

	/** @var WeakMap<object, array{id: int, updates: array<mixed>}> The updates are those that the last call left. */
	private static WeakMap $objects;

	private static int $processors = 0;

	/** Records the rest of the request into a file that returns a Trace's arguments. */
	public static function start( string $path ): void {
		self::$objects = new WeakMap();
		// Registered from the queue itself, so that it follows WordPress's last hooks and output buffers.
		register_shutdown_function( register_shutdown_function( ... ), static fn() => file_put_contents( $path, self::as_php() ) );
	}

	/**
	 * @param object|class-string $target
	 * @param list<mixed>         $arguments
	 */
	public static function call( object|string $target, string $method, array $arguments, Closure $original ): mixed {
		if ( is_object( $target ) && '__construct' !== $method ) {
			self::note_splices( $target );
		}

		self::$inside = true;
		try {
			$result = $original( ...$arguments );
			$drains = $result instanceof Generator;
			$result = $drains ? iterator_to_array( $result, false ) : $result;
		} finally {
			self::$inside = false;
		}

		$list = implode( ', ', array_map( static fn( mixed $value ): string => var_export( $value, true ), $arguments ) );
		if ( '__construct' === $method ) {
			self::note_creation( $target, 'new ' . self::stand_in( $target::class ) . "( $list )" );
		} elseif ( is_object( $target ) ) {
			$call = '$p' . self::$objects[ $target ]['id'] . "->$method( $list )";
			self::note( $target, $drains ? "iterator_to_array( $call, false )" : $call, $result );
		} elseif ( $result instanceof WP_HTML_Processor ) {
			self::note_creation( $result, self::stand_in( $target ) . "::$method( $list )" );
		} else {
			self::note( null, self::stand_in( $target ) . "::$method( $list )", $result );
		}
		return $result;
	}

	private static function note_creation( object $processor, string $expression ): void {
		$id                          = ++self::$processors;
		self::$objects[ $processor ] = array(
			'id'      => $id,
			'updates' => array(),
		);
		self::note( $processor, "\$p$id = $expression", $processor );
	}

	/** Finds what a subclass has appended to its updates since its last call. */
	private static function note_splices( object $processor ): void {
		foreach ( array_diff_key( self::updates_of( $processor ), self::$objects[ $processor ]['updates'] ) as $update ) {
			$id = self::$objects[ $processor ]['id'];
			self::note( $processor, "\$p{$id}->splice( $update->start, $update->length, " . var_export( $update->text, true ) . ' )', null );
		}
	}

	private static function note( ?object $processor, string $expression, mixed $result ): void {
		self::$steps[]   = array( null === $processor ? null : self::$objects[ $processor ]['id'], $expression );
		self::$results[] = Trace::comparable( $result );
		if ( null !== $processor ) {
			self::$objects[ $processor ]['updates'] = self::updates_of( $processor );
		}
	}

	/** @return array<mixed> */
	private static function updates_of( object $processor ): array {
		return ( new ReflectionProperty( WP_HTML_Tag_Processor::class, 'lexical_updates' ) )->getValue( $processor );
	}

	private static function stand_in( string $class_name ): string {
		return match ( true ) {
			WP_HTML_Processor::class === $class_name                    => $class_name,
			is_subclass_of( $class_name, WP_HTML_Processor::class )     => SplicingProcessor::class,
			is_subclass_of( $class_name, WP_HTML_Tag_Processor::class ) => SplicingTagProcessor::class,
			default                                                     => $class_name,
		};
	}

	private static function as_php(): string {
		$last_use = array();
		foreach ( self::$steps as $index => list( $id ) ) {
			$last_use[ (int) $id ] = $index;
		}

		$timed   = '';
		$checked = '';
		foreach ( self::$steps as $index => list( $id, $expression ) ) {
			// A processor is freed after its last use, as it is in the request.
			$free     = null !== $id && $last_use[ $id ] === $index ? "unset( \$p$id );\n" : '';
			$timed   .= "$expression;\n$free";
			$checked .= "yield $expression;\n$free";
		}

		return sprintf(
			"<?php\nreturn array(\nstatic function () {\n%s},\nstatic function () {\nyield from array();\n%s},\n%s,\n%d );\n",
			$timed,
			$checked,
			var_export( self::$results, true ),
			self::$processors
		);
	}
}
