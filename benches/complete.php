<?php
/**
 * Times the methods of WpHtmlNative\Processor, and compares it with Dom\HTMLDocument.
 */

declare( strict_types=1 );

namespace WpHtmlNative\Benches\Complete;

use Closure;
use Dom\HTMLDocument;
use RuntimeException;
use WpHtmlNative\Processor;

const USAGE = <<<'TEXT'
	usage: php -d extension=LIBRARY benches/complete.php CORPUS [ROUNDS]

	Times each method of WpHtmlNative\Processor on the documents in CORPUS/pages, and each edit in a loop
	over n and 10n elements. Where PHP has Dom\HTMLDocument (8.4 and later), it compares the two, and
	fails if they find different numbers of elements.

	Each time is the best of ROUNDS (default 7), and includes parsing and freeing the documents.

	TEXT;

const TARGETS   = 'p, li';
const SELECTORS = array( 'img', 'a[href^="http"]', 'ul > li:not([hidden])', 'div p a', '.wp-block-image img, #content', 'li:nth-child(2n+1)', 'div:has(> img)' );
const ELEMENTS  = 5000;

/** The best time of some work on each document, and the sum of what it counted. */
final class Timing {
	public float $ms  = INF;
	public int $count = 0;

	/**
	 * Runs the pieces of work in alternation.
	 *
	 * @param list<string>         $documents
	 * @param Closure(string): int ...$works
	 * @return list<self>
	 */
	public static function of( array $documents, int $rounds, Closure ...$works ): array {
		$timings = array_map( static fn() => new self(), $works );
		for ( $round = 0; $round < $rounds; $round++ ) {
			foreach ( $works as $index => $work ) {
				$start                    = hrtime( true );
				$timings[ $index ]->count = array_sum( array_map( $work, $documents ) );
				$timings[ $index ]->ms    = min( $timings[ $index ]->ms, ( hrtime( true ) - $start ) / 1e6 );
			}
		}
		return $timings;
	}
}

function finished( Processor $processor, int $count ): int {
	return null === $processor->get_last_error() ? $count : throw new RuntimeException( "Parsing stopped: {$processor->get_last_error()}" );
}

function walk( string $html ): int {
	$processor = Processor::create_full_parser( $html );
	for ( $count = 0; $processor->next_token(); ) {
		++$count;
	}
	return finished( $processor, $count );
}

function select( string $html, string $selector ): int {
	$processor = Processor::create_full_parser( $html );
	for ( $count = 0; $processor->select( $selector ); ) {
		++$count;
	}
	return finished( $processor, $count );
}

/** Work that makes the call on each target, and counts those that succeed. */
function on_targets( Closure $call ): Closure {
	return static function ( string $html ) use ( $call ): int {
		$processor = Processor::create_full_parser( $html );
		for ( $count = 0; $processor->select( TARGETS ); ) {
			$count += (int) $call( $processor );
		}
		$processor->get_updated_html();
		return finished( $processor, $count );
	};
}

/** @return array<string, Closure(Processor): bool> */
function reads(): array {
	return array(
		'select() alone'     => static fn() => true,
		'get_inner_html()'   => static fn( $processor ) => null !== $processor->get_inner_html(),
		'get_outer_html()'   => static fn( $processor ) => null !== $processor->get_outer_html(),
		'get_text_content()' => static fn( $processor ) => null !== $processor->get_text_content(),
		'get_token_span()'   => static fn( $processor ) => null !== $processor->get_token_span(),
	);
}

/** @return array<string, Closure(Processor): bool> */
function edits(): array {
	$edits = array(
		'set_attribute()'    => static fn( $processor ) => $processor->set_attribute( 'data-seen', 'yes' ),
		'set_inner_html()'   => static fn( $processor ) => $processor->set_inner_html( '<b>New</b> text' ),
		'set_outer_html()'   => static fn( $processor ) => $processor->set_outer_html( '<div>New</div>' ),
		'set_text_content()' => static fn( $processor ) => $processor->set_text_content( 'Salt & fat' ),
		'remove_element()'   => static fn( $processor ) => $processor->remove_element(),
	);
	foreach ( array( 'beforebegin', 'afterbegin', 'beforeend', 'afterend' ) as $position ) {
		$edits[ "insert_adjacent_html( $position )" ] = static fn( $processor ) => $processor->insert_adjacent_html( $position, '<b>New</b>' );
	}
	$edits['get_refusal_reason()'] = static fn( $processor ) => ! $processor->set_inner_html( '<!--' ) && null !== $processor->get_refusal_reason();
	return $edits;
}

function print_methods( array $pages, int $rounds ): void {
	$bytes = strlen( implode( $pages ) );
	$works = array(
		'next_token()'       => walk( ... ),
		'get_parse_errors()' => static fn( $html ) => count( Processor::create_full_parser( $html )->get_parse_errors() ),
		...array_map( on_targets( ... ), reads() + edits() ),
	);
	printf( "PHP %s, %d pages, %.1f MB. From select() on, each call is made on every \"%s\".\n", PHP_VERSION, count( $pages ), $bytes / 1e6, TARGETS );
	printf( "\n%-36s %9s %9s %9s\n", 'On the pages', 'ms', 'MB/s', 'count' );
	foreach ( $works as $name => $work ) {
		list( $timing ) = Timing::of( $pages, $rounds, $work );
		printf( "%-36s %9.2f %9.0f %9d\n", $name, $timing->ms, $bytes / 1e3 / $timing->ms, $timing->count );
	}
}

function print_growth( int $rounds ): void {
	ini_set( 'wp_html_native.max_tokens', '-1' );
	printf( "\n%-36s %9s %9s %9s\n", 'A loop over n = ' . ELEMENTS . ' elements', 'n, ms', '10n, ms', 'ratio' );
	foreach ( edits() as $name => $edit ) {
		$times = array();
		foreach ( array( ELEMENTS, 10 * ELEMENTS ) as $elements ) {
			$html           = '<!DOCTYPE html><body>' . str_repeat( "<p class=a>Some <i>old</i> text.</p>\n", $elements );
			list( $timing ) = Timing::of( array( $html ), $rounds, on_targets( $edit ) );
			$times[]        = $timing->count === $elements ? $timing->ms : throw new RuntimeException( "$name succeeded $timing->count times of $elements." );
		}
		printf( "%-36s %9.2f %9.2f %9.1f\n", $name, $times[0], $times[1], $times[1] / $times[0] );
	}
}

function print_comparison( array $pages, int $rounds ): void {
	$parse = static fn( string $html ) => HTMLDocument::createFromString( $html, LIBXML_NOERROR, 'UTF-8' );
	$print = static fn( string $name, Timing $ours, Timing $theirs ) =>
		printf( "%-36s %9.2f %9.2f %8.1fx %9d\n", $name, $ours->ms, $theirs->ms, $theirs->ms / $ours->ms, $ours->count );

	printf( "\n%-36s %9s %9s %9s %9s\n", 'Against Dom\HTMLDocument', 'ours, ms', 'Dom, ms', 'speed-up', 'count' );
	$print( 'A walk, against its parse alone', ...Timing::of( $pages, $rounds, walk( ... ), static fn( $html ) => $parse( $html )->childNodes->length ) );
	foreach ( SELECTORS as $selector ) {
		$ours   = static fn( $html ) => select( $html, $selector );
		$theirs = static fn( $html ) => $parse( $html )->querySelectorAll( $selector )->length;
		foreach ( $pages as $file => $html ) {
			if ( $ours( $html ) !== $theirs( $html ) ) {
				throw new RuntimeException( "In $file, \"$selector\" finds {$ours( $html )} elements, and in Dom\\HTMLDocument {$theirs( $html )}." );
			}
		}
		$print( $selector, ...Timing::of( $pages, $rounds, $ours, $theirs ) );
	}
}

function main( array $arguments ): int {
	$files  = isset( $arguments[1] ) ? glob( "$arguments[1]/pages/*.html" ) : array();
	$rounds = (int) ( $arguments[2] ?? 7 );
	if ( ! $files || $rounds < 1 || ! extension_loaded( 'wp_html_native' ) ) {
		fwrite( STDERR, USAGE );
		return 2;
	}
	try {
		if ( ! wp_html_native_load() ) {
			throw new RuntimeException( 'The classes are not native: ' . wp_html_native_status()['reason'] );
		}
		$pages = array_combine( $files, array_map( file_get_contents( ... ), $files ) );
		print_methods( $pages, $rounds );
		print_growth( $rounds );
		if ( class_exists( HTMLDocument::class ) ) {
			print_comparison( $pages, $rounds );
		} else {
			echo "\nThis PHP has no Dom\\HTMLDocument to compare with.\n";
		}
		return 0;
	} catch ( RuntimeException $failure ) {
		fwrite( STDERR, $failure->getMessage() . "\n" );
		return 1;
	}
}

exit( main( $argv ) );
