<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Sweep;

use Closure;
use WpHtmlNative\Tools\Benchmark\Workload;
use WpHtmlNative\Tools\Cli\Format;

/** Some calls of one method, on one variant of its class, at one size, on one kind of text. */
final class Cell implements Workload {
	/** @var array<string, string> */
	private static array $documents = array();

	private function __construct(
		private readonly string $base,
		private readonly string $name,
		private readonly Snippet $snippet,
		public readonly Variant $variant,
		public readonly int $size,
		public readonly Text $text,
		public readonly int $calls = 1,
	) {
	}

	/**
	 * @param list<int> $sizes
	 * @return list<self>
	 */
	public static function all( array $sizes ): array {
		$cells = array();
		foreach ( Snippets::all() as $base => $snippets ) {
			$variants = array_filter( Variant::cases(), static fn( Variant $variant ): bool => $variant->applies_to( $base ) );
			foreach ( $snippets as $name => $snippet ) {
				foreach ( $variants as $variant ) {
					foreach ( $sizes as $size ) {
						foreach ( Text::cases() as $text ) {
							$cells[] = new self( $base, $name, $snippet, $variant, $size, $text );
						}
					}
				}
			}
		}
		return $cells;
	}

	public function method(): string {
		return "$this->base::$this->name";
	}

	public function label(): string {
		return "{$this->method()} {$this->variant->value} " . Format::bytes( $this->size ) . " {$this->text->value}";
	}

	/** As many of those calls as the snippet allows. */
	public function with_calls( int $calls ): self {
		return new self( $this->base, $this->name, $this->snippet, $this->variant, $this->size, $this->text, min( $calls, $this->snippet->most_calls ) );
	}

	public function inputs(): array {
		return array( $this->snippet->compile( $this->base, $this->variant )[0]( $this->html() ) );
	}

	public function task(): Closure {
		$loop  = $this->snippet->compile( $this->base, $this->variant )[1];
		$html  = $this->html();
		$calls = $this->calls;
		return static fn( mixed $prepared ): mixed => $loop( $prepared, $html, $calls );
	}

	private function html(): string {
		$is_plain = Snippets::DECODER === $this->base;
		return self::$documents[ "{$this->text->value} $this->size $is_plain" ] ??= $is_plain ? $this->text->plain( $this->size ) : $this->text->document( $this->size );
	}
}
