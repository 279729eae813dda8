<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

use Closure;
use WpHtmlNative\Tools\GeneratedCode;

/**
 * How to time one method. It is compiled into a loop of direct calls, since a closure or a
 * dynamic call around each would cost as much as the cheapest methods do.
 *
 * In the code, `$html` is the input, `$p` is what the preparation left, `$i` counts the calls,
 * `SUBJECT` is the class, and `CREATE` makes a new processor.
 */
final class Snippet {
	/** @var array<string, array{Closure, Closure}> */
	private static array $compiled = array();

	/** @param int $most_calls How many calls one preparation can take. */
	public function __construct(
		private readonly string $preparation,
		private readonly string $expression,
		public readonly int $most_calls = 1_000_000,
	) {
	}

	/** @return array{Closure, Closure} The preparation, which takes `$html`; and the loop, which takes `$p`, `$html` and a count. */
	public function compile( string $base, Variant $variant ): array {
		$source = "return array(
			static function ( \$html ) { \$p = null; $this->preparation; return \$p; },
			static function ( \$p, \$html, \$calls ) { for ( \$i = 0; \$i < \$calls; ++\$i ) { \$result = $this->expression; } return \$result; },
		);";
		$create = Snippets::PROCESSOR === $base ? 'SUBJECT::create_fragment( $html )' : '( new SUBJECT( $html ) )';
		$source = str_replace( array( 'CREATE', 'SUBJECT' ), array( $create, $variant->of( $base ) ), $source );

		/** @var array{Closure, Closure} $closures */
		$closures = self::$compiled[ $source ] ?? GeneratedCode::run( $source );
		return self::$compiled[ $source ] = $closures;
	}
}
