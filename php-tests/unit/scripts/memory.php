<?php
/**
 * Uses memory in the way that the first argument names, and prints what it found as JSON.
 */

declare( strict_types=1 );

wp_html_native_load();

class Subclass extends WP_HTML_Tag_Processor {
	public ?self $cycle = null;
}

/** Returns a processor, and work for it that takes far more native memory than its input has bytes. */
function hungry( string $kind ): array {
	if ( 'attributes' === $kind ) {
		$html = '<p';
		for ( $i = 0; $i < 300_000; $i++ ) {
			$html .= " a$i";
		}
		return array( new WP_HTML_Tag_Processor( "$html>" ), static fn( $processor ) => $processor->next_tag() && $processor->get_attribute( 'last' ) );
	}
	$edit = static function ( $processor ): void {
		$value = str_repeat( 'x', 20_000 );
		for ( $i = 0; $i < 900 && $processor->next_tag(); $i++ ) {
			$processor->set_attribute( 'title', $value );
		}
	};
	$html = str_repeat( '<br>', 1000 );
	return array(
		match ( $kind ) {
			'edits'               => new WP_HTML_Tag_Processor( $html ),
			'edits in a tree'     => WP_HTML_Processor::create_fragment( $html ),
			'edits in a subclass' => new Subclass( $html ),
		},
		$edit,
	);
}

function count_usage( string $kind ): void {
	list( $processor, $work ) = hungry( $kind );

	$before = memory_get_usage();
	$work( $processor );
	$held = memory_get_usage() - $before;
	unset( $processor );
	echo json_encode( array( $held, memory_get_usage() - $before ) );
}

function exhaust( string $kind ): void {
	list( $processor, $work ) = hungry( $kind );

	register_shutdown_function(
		static function () use ( $processor ): void {
			ini_set( 'memory_limit', '-1' );
			try {
				$again = $processor->get_updated_html()[0];
			} catch ( Error $error ) {
				$again = $error->getMessage();
			}
			echo json_encode( array( $again, WP_HTML_Processor::normalize( '<p>a' ) ) );
		}
	);
	ini_set( 'memory_limit', (string) ( memory_get_usage( true ) + ( 2 << 20 ) ) );
	$work( $processor );
}

/** Prints the peak that reading 1.5 MB of text adds, in place of a `*`, and what was read. */
function read_text( string $html ): void {
	$text      = str_repeat( 'x', 1_500_000 );
	$processor = new WP_HTML_Tag_Processor( str_replace( '*', $text, $html ) );
	$processor->next_token();

	$before = memory_get_peak_usage();
	$read   = $processor->get_attribute( 'a' ) ?? $processor->get_modifiable_text();
	echo json_encode( array( memory_get_peak_usage() - $before, str_replace( $text, '*', $read ) ) );
}

function churn( int $count ): void {
	for ( $i = 0; $i < $count; $i++ ) {
		$html      = "<x-$i class='a b'><a href='/$i'>one &amp; two</a><b>x</i><table>y";
		$processor = match ( $i % 3 ) {
			0 => new WP_HTML_Tag_Processor( $html ),
			1 => WP_HTML_Processor::create_fragment( $html ),
			2 => new Subclass( $html ),
		};
		if ( $processor instanceof Subclass ) {
			$processor->cycle = $processor;
		}
		$processor->next_tag();
		$processor->set_bookmark( 'first' );
		$processor->add_class( "c$i" );
		$copy = clone $processor;
		while ( $copy->next_token() ) {
			$copy->get_modifiable_text();
		}
		$processor->seek( 'first' );
		$processor->get_updated_html();
	}
}

/** Prints how many bytes PHP's heap and the process's peak size grew by, once warm. */
function growth( string $count ): void {
	$measure = static function ( int $count ): array {
		churn( $count );
		gc_collect_cycles();
		return array( memory_get_usage(), getrusage()['ru_maxrss'] * ( 'Darwin' === PHP_OS_FAMILY ? 1 : 1024 ) );
	};
	$before  = $measure( 60_000 );
	$after   = $measure( (int) $count );
	echo json_encode( array( $after[0] - $before[0], $after[1] - $before[1] ) );
}

$argv[1]( $argv[2] );
