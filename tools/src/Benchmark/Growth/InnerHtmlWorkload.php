<?php

// No strict types: WordPress and its plugins call the HTML API without them.

namespace WpHtmlNative\Tools\Benchmark\Growth;

use Closure;
use RuntimeException;
use WP_HTML_Processor;
use WpHtmlNative\Tools\Benchmark\Comparison\Tasks;
use WpHtmlNative\Tools\Benchmark\Workload;

/** The cost of set_inner_html() in a document of paragraphs, and the walk to hold it against. */
final class InnerHtmlWorkload implements Workload {
	public const WALK        = 'walk';
	public const REPLACE_ALL = 'replace all';
	public const FIRST_CALL  = 'first call';

	/** How many processors get their first call in one pass, since one call is too short to time. */
	public const FIRST_CALLS = 50;

	private const PARAGRAPH = '<p class="wp-block-paragraph">A paragraph of ordinary length, with <a href="https://example.com/page">a link</a>, '
		. "<em>some emphasis</em> and enough plain text around them to be like a post.</p>\n";

	private const CONTENT = 'New <strong>content</strong>.';

	private ?string $html = null;

	/** @param self::WALK|self::REPLACE_ALL|self::FIRST_CALL $work */
	public function __construct( private readonly string $work, private readonly int $bytes ) {
	}

	public function inputs(): array {
		$this->html ??= str_repeat( self::PARAGRAPH, intdiv( $this->bytes, strlen( self::PARAGRAPH ) ) );
		if ( self::FIRST_CALL !== $this->work ) {
			return array( $this->html );
		}

		$processors = array();
		while ( count( $processors ) < self::FIRST_CALLS ) {
			$processor = Tasks::fragment( $this->html );
			$processor->next_tag( 'P' );
			$processors[] = $processor;
		}
		return $processors;
	}

	public function task(): Closure {
		return match ( $this->work ) {
			self::WALK        => Tasks::walk_fragment( ... ),
			self::REPLACE_ALL => self::replace_all( ... ),
			self::FIRST_CALL  => static fn( WP_HTML_Processor $processor ): bool => $processor->set_inner_html( self::CONTENT ) || self::refused(),
		};
	}

	private static function replace_all( string $html ): string {
		$processor = Tasks::fragment( $html );
		while ( $processor->next_tag( 'P' ) ) {
			$processor->set_inner_html( self::CONTENT ) || self::refused();
		}
		return $processor->get_updated_html();
	}

	/** What replace_all() must return. */
	public function expected_html(): string {
		return str_repeat( '<p class="wp-block-paragraph">' . self::CONTENT . "</p>\n", intdiv( $this->bytes, strlen( self::PARAGRAPH ) ) );
	}

	private static function refused(): never {
		throw new RuntimeException( 'set_inner_html() refused the content of a plain paragraph.' );
	}
}
