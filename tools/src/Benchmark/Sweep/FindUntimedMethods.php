<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

use ReflectionClass;
use ReflectionMethod;
use WpHtmlNative\Tools\Process\Job;

/**
 * Lists a release's public methods that have no snippet, so that a new one cannot go unnoticed.
 *
 * @implements Job<list<string>>
 */
final class FindUntimedMethods implements Job {
	/** @return list<string> */
	public function run(): array {
		$untimed = array();
		foreach ( Snippets::all() as $class_name => $snippets ) {
			assert( class_exists( $class_name ) );
			foreach ( ( new ReflectionClass( $class_name ) )->getMethods( ReflectionMethod::IS_PUBLIC ) as $method ) {
				// __wakeup() does nothing but throw.
				if ( ! isset( $snippets[ $method->name ] ) && '__wakeup' !== $method->name ) {
					$untimed[] = "$class_name::$method->name";
				}
			}
		}
		return $untimed;
	}
}
