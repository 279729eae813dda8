<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Benchmark\Comparison;

use Closure;
use WpHtmlNative\Tools\Benchmark\Workload;
use WpHtmlNative\Tools\WordPress\Corpus;

/** One of the tasks, on the parts of a corpus that suit it. */
final class SiteWorkload implements Workload {
	/** By name, the method of Tasks and what it takes. */
	public const ALL = array(
		'block-add-class' => array( 'add_class', 'blocks' ),
		'block-subclass'  => array( 'splice', 'blocks' ),
		'directive-scan'  => array( 'scan_directives', 'documents' ),
		'tokens'          => array( 'count_tokens', 'documents' ),
		'extract-text'    => array( 'extract_text', 'documents' ),
		'rewrite-images'  => array( 'rewrite_images', 'documents' ),
		'tree-pages'      => array( 'walk_page', 'pages' ),
		'tree-fragments'  => array( 'walk_fragment', 'fragments' ),
		'normalize'       => array( 'normalize', 'fragments' ),
		'decode'          => array( 'decode', 'texts' ),
	);

	/** @var array<string, list<string>> */
	private static array $selected = array();

	/** @param key-of<self::ALL> $name */
	public function __construct( private readonly string $name, private readonly Corpus $corpus ) {
	}

	public function task(): Closure {
		return Tasks::{self::ALL[ $this->name ][0]}( ... );
	}

	public function inputs(): array {
		$kind = self::ALL[ $this->name ][1];
		return self::$selected[ $kind . serialize( $this->corpus ) ] ??= array_merge(
			...array_map( static fn( string $html ): array => self::select( $kind, $html ), $this->corpus->documents() )
		);
	}

	/** @return list<string> */
	private static function select( string $kind, string $html ): array {
		$is_page = 1 === preg_match( '/<(?:!doctype|html|head|body)[\s>]/i', substr( $html, 0, 2000 ) );
		// A document on which the parser gives up would be timed for only a part of its length.
		return match ( $kind ) {
			'blocks'    => self::blocks( $html ),
			'texts'     => self::matches( '/(?<=>)[^<>&]*+&[^<>]++/', $html ),
			'pages'     => $is_page && null !== Tasks::walk_page( $html ) ? array( $html ) : array(),
			'fragments' => ! $is_page && null !== Tasks::walk_fragment( $html ) ? array( $html ) : array(),
			default     => array( $html ),
		};
	}

	/**
	 * The markup between block delimiters. Rendered HTML has none, and is cut into pieces of a usual block's size.
	 *
	 * @return list<string>
	 */
	private static function blocks( string $html ): array {
		if ( ! str_contains( $html, '<!-- wp:' ) ) {
			return self::matches( '/<[a-z].{0,180}>/is', $html );
		}
		return array_values( preg_grep( '/<[a-z]/i', preg_split( '~<!-- /?wp:.*?-->~s', $html ) ?: array() ) ?: array() );
	}

	/** @return list<string> */
	private static function matches( string $pattern, string $html ): array {
		preg_match_all( $pattern, $html, $found );
		return array_values( $found[0] );
	}
}
