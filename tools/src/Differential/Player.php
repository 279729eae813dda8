<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Differential;

use Error;
use Generator;
use ReflectionMethod;
use Throwable;
use WP_HTML_Decoder;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;
use WP_HTML_Unsupported_Exception;

/** Makes a script's calls on the HTML API of this process, and records all that a caller could observe. */
final class Player {
	/** Carries on with a clone of the processor, and keeps the original. */
	public const CLONE = 'clone';

	/** Exchanges the processor with the one that CLONE kept. */
	public const SWAP = 'swap';

	/** Returns the reference and the length that the method passes out by reference. */
	public const READ_REFERENCE = 'WP_HTML_Decoder::read_character_reference';

	/** A script that takes this much CPU time hangs. PHP then ends the process, even from inside native code. */
	private const CPU_SECONDS = 2;

	/** The calls whose outcome is defined once the parser has given up. */
	private const AFTER_GIVING_UP = array(
		'next_token'                => true,
		'next_tag'                  => true,
		'get_last_error'            => true,
		'get_unsupported_exception' => true,
		'get_updated_html'          => true,
	);

	private static ?ReflectionMethod $is_virtual = null;

	private readonly Transcript $transcript;
	private ?WP_HTML_Tag_Processor $processor = null;
	private ?WP_HTML_Tag_Processor $original  = null;
	private string $class_name;
	private bool $gave_up = false;

	private function __construct( private readonly Setup $setup, private readonly bool $is_reference, private readonly ?int $limit ) {
		$this->transcript = new Transcript();
		$this->class_name = $setup->subclass?->declared_for( $setup->factory ) ?? $setup->factory->base_class();
	}

	/** Plays the side that defines what is right, up to its first PHP warning or error. */
	public static function reference( Script $script ): Transcript {
		return ( new self( $script->setup(), true, null ) )->play( $script );
	}

	/**
	 * Plays the side under test, on which a PHP warning or error is an outcome like any other.
	 *
	 * @param ?int $limit The step at which the reference stopped. It is made, since it must not crash, but not recorded.
	 */
	public static function candidate( Script $script, ?int $limit ): Transcript {
		return ( new self( $script->setup(), false, $limit ) )->play( $script );
	}

	public function gave_up(): bool {
		return $this->gave_up;
	}

	/**
	 * Makes and records a call, unless its outcome is free to differ.
	 *
	 * @return mixed What it returned, with objects as arrays. Null if it was not made.
	 */
	public function call( string $name, mixed ...$arguments ): mixed {
		if ( $this->gave_up ? ! isset( self::AFTER_GIVING_UP[ $name ] ) : 'step' === $name && $this->is_on_virtual_token() ) {
			return null;
		}

		$this->transcript->calls[] = array( $name, array_values( $arguments ) );
		try {
			$value = match ( $name ) {
				self::CLONE, self::SWAP => $this->switch_processor( $name ),
				self::READ_REFERENCE    => self::read_reference( $arguments ),
				default                 => $this->invoke( $name, $arguments ),
			};
			if ( is_object( $value ) ) {
				$value = self::plain( $value );
			}
		} catch ( Throwable $thrown ) {
			$value = self::thrown( $thrown );
		}
		$this->record( $value );
		$this->gave_up = $this->processor instanceof WP_HTML_Processor && null !== $this->processor->get_last_error();
		return $value;
	}

	private function play( Script $script ): Transcript {
		set_time_limit( self::CPU_SECONDS );
		Events::start( $this->setup->has_filters );
		try {
			$this->create();
			$script->perform( $this );
		} catch ( EndOfScript ) {
			// The transcript is complete.
		}
		set_time_limit( 0 );
		return $this->transcript;
	}

	private function create(): void {
		$class_name = $this->class_name;
		$html       = $this->setup->html;
		try {
			$this->processor = match ( $this->setup->factory ) {
				Factory::TagProcessor, Factory::LockedConstructor => new $class_name( $html ),
				Factory::UnlockedConstructor                      => new $class_name( $html, WP_HTML_Processor::CONSTRUCTOR_UNLOCK_CODE ),
				Factory::Fragment                                 => $class_name::create_fragment( $html ),
				Factory::FullParser                               => $class_name::create_full_parser( $html ),
			};
			$value           = null === $this->processor ? null : self::plain( $this->processor );
		} catch ( Throwable $thrown ) {
			$value = self::thrown( $thrown );
		}
		$this->record( $value );
		if ( null === $this->processor ) {
			throw new EndOfScript();
		}
	}

	/** @param array<mixed> $arguments */
	private function invoke( string $name, array $arguments ): mixed {
		if ( ( $arguments[0] ?? null ) instanceof TokenArgument ) {
			$arguments[0] = $arguments[0]->token();
		}
		if ( ! str_contains( $name, '::' ) ) {
			return $this->processor?->$name( ...$arguments );
		}
		return str_replace( 'static::', "$this->class_name::", $name )( ...$arguments );
	}

	private function record( mixed $value ): void {
		$step = count( $this->transcript->values );
		if ( $step === $this->limit ) {
			throw new EndOfScript();
		}
		if ( array() !== Events::$log ) {
			if ( $this->is_reference && null !== Events::$fault ) {
				$this->transcript->fault = Events::$fault;
				throw new EndOfScript();
			}
			$this->transcript->events[ $step ] = Events::$log;
			Events::$log                       = array();
		}
		$this->transcript->values[] = $value;
	}

	private function is_on_virtual_token(): bool {
		self::$is_virtual ??= new ReflectionMethod( WP_HTML_Processor::class, 'is_virtual' );
		return true === self::$is_virtual->invoke( $this->processor );
	}

	private function switch_processor( string $how ): bool {
		$next = self::CLONE === $how && null !== $this->processor ? clone $this->processor : $this->original;
		if ( null !== $next ) {
			$this->original  = $this->processor;
			$this->processor = $next;
		}
		return null !== $next;
	}

	/**
	 * @param array<mixed> $arguments
	 * @return array{mixed, mixed}
	 */
	private static function read_reference( array $arguments ): array {
		$length    = -1;
		$reference = WP_HTML_Decoder::read_character_reference( $arguments[0], $arguments[1], $arguments[2], $length );
		return array( $reference, $length );
	}

	/** @return array<mixed> */
	private static function plain( object $value ): array {
		return match ( true ) {
			$value instanceof Generator                     => array( Generator::class => iterator_to_array( $value ) ),
			$value instanceof WP_HTML_Unsupported_Exception => array( 'message' => $value->getMessage() ) + get_object_vars( $value ),
			// Generated subclasses are numbered in the order in which a process meets them.
			$value instanceof WP_HTML_Tag_Processor         => array( 'instance of' => rtrim( $value::class, '0..9' ) ),
			default                                         => array( $value::class => get_object_vars( $value ) ),
		};
	}

	/** @return array<string, string> */
	private static function thrown( Throwable $thrown ): array {
		if ( $thrown instanceof Error ) {
			Events::fault( $thrown->getMessage() );
		}
		return array( 'threw ' . $thrown::class => $thrown->getMessage() );
	}
}
