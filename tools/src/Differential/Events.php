<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

/** What a call does besides returning: notices, filters, calls of overrides, PHP warnings. */
final class Events {
	/** @var list<array<mixed>> The events of the current call. */
	public static array $log = array();

	/** The first PHP warning, deprecation or error of the current call. */
	public static ?string $fault = null;

	private static bool $is_listening = false;

	/** @var array<string, \Closure> The filters that are added now, by hook. */
	private static array $filters = array();

	public static function add( mixed ...$event ): void {
		self::$log[] = $event;
	}

	/**
	 * @template T
	 * @param T $value
	 * @return T
	 */
	public static function returned( mixed $value ): mixed {
		self::$log[] = array( 'returned', $value );
		return $value;
	}

	public static function fault( string $message ): void {
		self::$fault ??= $message;
		self::add( 'PHP error', $message );
	}

	/** @param bool $with_filters Whether the site filters URLs and translations. The extension may take another path if not. */
	public static function start( bool $with_filters ): void {
		self::$log   = array();
		self::$fault = null;
		if ( ! self::$is_listening ) {
			self::listen();
		}

		foreach ( self::$filters as $hook => $filter ) {
			remove_filter( $hook, $filter );
		}
		self::$filters = $with_filters ? self::filters() : array();
		foreach ( self::$filters as $hook => $filter ) {
			add_filter( $hook, $filter, 10, 3 );
		}
	}

	private static function listen(): void {
		self::$is_listening = true;
		add_action( 'doing_it_wrong_run', static fn( mixed ...$notice ) => self::add( '_doing_it_wrong', ...$notice ), 10, 3 );
		add_action( 'wp_trigger_error_always_run', static fn( mixed ...$notice ) => self::add( 'wp_trigger_error', ...$notice ), 10, 3 );
		set_error_handler(
			static function ( int $level, string $message ): bool {
				if ( 0 !== ( error_reporting() & $level ) ) {
					self::fault( $message );
				}
				return true;
			}
		);
	}

	/** @return array<string, \Closure> */
	private static function filters(): array {
		return array(
			'wp_kses_uri_attributes' => static function ( array $names ): array {
				self::add( 'filter', 'wp_kses_uri_attributes' );
				return array( ...array_filter( $names, static fn( mixed $name ): bool => 'src' !== $name ), 'data-url' );
			},
			'clean_url'              => static function ( string $url, mixed $original, string $context ): string {
				self::add( 'filter', 'clean_url', $url, $original, $context );
				return str_replace( 'example.com', 'cdn.example.com', $url );
			},
			'gettext'                => static fn( string $text ): string => "Translated: $text",
		);
	}
}
