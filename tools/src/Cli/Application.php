<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Cli;

use WpHtmlNative\Tools\Command\CheckCommand;
use WpHtmlNative\Tools\Command\CompareCommand;
use WpHtmlNative\Tools\Command\DifferentialCommand;
use WpHtmlNative\Tools\Command\FingerprintCommand;
use WpHtmlNative\Tools\Command\GrowthCommand;
use WpHtmlNative\Tools\Command\SweepCommand;
use WpHtmlNative\Tools\Failure;

/** Finds the subcommand, runs it, and turns its outcome into an exit status. */
final class Application {
	private const HELD       = 0;
	private const NOT_HELD   = 1;
	private const CANNOT_RUN = 2;

	/** @var array<string, Command> */
	private readonly array $commands;

	public function __construct() {
		$this->commands = array(
			'check'        => new CheckCommand(),
			'compare'      => new CompareCommand(),
			'differential' => new DifferentialCommand(),
			'sweep'        => new SweepCommand(),
			'growth'       => new GrowthCommand(),
			'fingerprint'  => new FingerprintCommand(),
		);
	}

	/** @param array<int, string> $words The command line after the program's name. */
	public function run( array $words ): int {
		$name = array_shift( $words );
		if ( null === $name ) {
			fwrite( STDERR, $this->help() );
			return self::CANNOT_RUN;
		}
		if ( in_array( $name, array( '--help', '-h', 'help' ), true ) ) {
			echo $this->help();
			return self::HELD;
		}

		try {
			$command = $this->commands[ $name ] ?? throw new Failure( "Unknown command $name. See --help." );
			if ( array() !== array_intersect( $words, array( '--help', '-h' ) ) ) {
				echo $command->usage()->help( $name );
				return self::HELD;
			}
			return $command->run( Arguments::parse( array_values( $words ), $command->usage() ) ) ? self::HELD : self::NOT_HELD;
		} catch ( Failure $failure ) {
			Progress::clear();
			$context = null === Progress::$doing ? '' : Progress::$doing . ': ';
			fwrite( STDERR, "wp-html-native: $context{$failure->getMessage()}\n" );
			return self::CANNOT_RUN;
		}
	}

	private function help(): string {
		$text = "Usage: wp-html-native COMMAND [ARGUMENTS]\n\nCommands:\n";
		foreach ( $this->commands as $name => $command ) {
			$text .= sprintf( "  %-14s%s\n", $name, $command->usage()->summary );
		}
		return "$text\nEach command has its own --help.\n"
			. "Exit status: 0 if all is well, 1 if the command found a problem, 2 if it could not run.\n";
	}
}
