<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Command;

use WpHtmlNative\Tools\Cli\Arguments;
use WpHtmlNative\Tools\Cli\Command;
use WpHtmlNative\Tools\Cli\Usage;
use WpHtmlNative\Tools\Differential\DigestCache;
use WpHtmlNative\Tools\Differential\Run;
use WpHtmlNative\Tools\Process\Sides;
use WpHtmlNative\Tools\WordPress\Corpus;
use WpHtmlNative\Tools\WordPress\Installation;

final class DifferentialCommand implements Command {
	public function usage(): Usage {
		return new Usage(
			"Play random call sequences on WordPress's PHP and on the extension.",
			array( 'WORDPRESS_DIR' ),
			array(
				'sequences=N'       => 'How many seeds to play. Default: 20000.',
				'start-seed=S'      => 'The first seed. Default: 1.',
				'corpus=DIR'        => "Real HTML to slice: .html files and .json lists of strings. Default: that WordPress's block patterns.",
				'max-differences=N' => 'Stop after this many. Default: 5.',
				'cache=DIR'         => "Keep the results of WordPress's PHP here, so that a rerun costs only the native side.",
			) + Sides::OPTIONS,
			'Each seed makes a document and a sequence of calls, on a plain class or on a subclass. Return values, updated HTML, notices, '
			. 'filters and calls of overrides must be the same, up to the first call on which WordPress raises a PHP warning or error. '
			. 'A crash or a hang is a difference. Each difference is shrunk, and printed as PHP that runs after tools/load-html-api.php. '
			. 'A seed means the same only with the same corpus.'
		);
	}

	public function run( Arguments $arguments ): bool {
		$count           = $arguments->integer( 'sequences', 20_000 );
		$first_seed      = $arguments->integer( 'start-seed', 1, 0 );
		$max_differences = $arguments->integer( 'max-differences', 5 );
		$wordpress       = Installation::at( $arguments->operands[0] );
		$corpus_folder   = $arguments->string( 'corpus' );
		$corpus          = new Corpus( $wordpress, null === $corpus_folder ? array() : array( $corpus_folder ) );
		$cache_folder    = $arguments->string( 'cache' );
		$cache           = null === $cache_folder ? null : new DigestCache( $cache_folder, $wordpress, $corpus );
		$sides           = Sides::from( $wordpress, $arguments );

		echo "{$sides->describe()}.\nSeeds $first_seed to ", $first_seed + $count - 1, ", on tag soup and {$corpus->describe()}.\n\n";
		$tally = ( new Run( $sides, $corpus, $max_differences, $cache ) )->play( $first_seed, $count );
		echo $tally->summary();
		return 0 === $tally->failed && $tally->passed > 0;
	}
}
