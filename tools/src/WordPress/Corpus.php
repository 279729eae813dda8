<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\WordPress;

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Files;

/** Real HTML. It holds only where that is, so it is cheap to send to a worker, which reads it once. */
final class Corpus {
	/** @var array<string, non-empty-list<string>> */
	private static array $read = array();

	/**
	 * @param list<string> $paths HTML files, JSON lists of HTML strings, or folders of both.
	 *                            With none, the corpus is the installation's block patterns.
	 */
	public function __construct( private readonly Installation $wordpress, private readonly array $paths = array() ) {
	}

	/** @return non-empty-list<string> */
	public function documents(): array {
		return self::$read[ serialize( $this ) ] ??= $this->read();
	}

	public function describe(): string {
		$documents = $this->documents();
		return sprintf(
			'%s %s%s, %s bytes',
			number_format( count( $documents ) ),
			array() === $this->paths ? 'block pattern' : 'document',
			1 === count( $documents ) ? '' : 's',
			number_format( array_sum( array_map( 'strlen', $documents ) ) )
		);
	}

	/** @return non-empty-list<string> */
	private function read(): array {
		if ( array() === $this->paths ) {
			return BlockPatterns::of( $this->wordpress ) ?: throw new Failure( "{$this->wordpress->root} has no block patterns; name some HTML instead." );
		}

		$documents = array();
		foreach ( $this->paths as $path ) {
			foreach ( is_dir( $path ) ? Files::find( $path, 'html', 'htm', 'json' ) : array( $path ) as $file ) {
				array_push( $documents, ...self::documents_in( $file ) );
			}
		}
		return array_values( array_diff( $documents, array( '' ) ) ) ?: throw new Failure( 'There is no HTML in ' . implode( ', ', $this->paths ) . '.' );
	}

	/** @return list<string> */
	private static function documents_in( string $file ): array {
		$contents = Files::read( $file );
		if ( ! str_ends_with( strtolower( $file ), '.json' ) ) {
			return array( $contents );
		}
		$list = json_decode( $contents, true );
		return is_array( $list ) && array_is_list( $list ) ? array_values( array_filter( $list, 'is_string' ) ) : array();
	}
}
