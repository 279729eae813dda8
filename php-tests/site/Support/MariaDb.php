<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use mysqli;

/**
 * A throwaway database server. Its only door is a socket in a private folder, so it needs no accounts.
 */
final class MariaDb {
	private static ?string $socket = null;
	private static int $databases  = 0;

	/** The server's address as WordPress's DB_HOST. */
	public static function host(): string {
		return 'localhost:' . self::socket();
	}

	/** Returns the name of a new, empty database. */
	public static function create_database(): string {
		$name = 'wordpress_' . ++self::$databases;
		( new mysqli( 'localhost', 'root', '', socket: self::socket() ) )->query( "CREATE DATABASE $name" );
		return $name;
	}

	private static function socket(): string {
		return self::$socket ??= self::start();
	}

	private static function start(): string {
		$folder = TempDir::create( 'mariadb' );
		$socket = "$folder/socket";
		mkdir( "$folder/data" );
		Process::serve(
			array(
				Machine::program( 'mariadbd' ),
				'--no-defaults',
				"--datadir=$folder/data",
				"--tmpdir=$folder",
				"--socket=$socket",
				'--skip-networking',
				'--skip-grant-tables',
				'--character-set-server=utf8mb4',
				'--innodb-flush-log-at-trx-commit=0',
				'--innodb-stats-persistent=0',
				...( Machine::is_root() ? array( '--user=root' ) : array() ),
			),
			$socket,
			"$folder/log"
		);
		return $socket;
	}
}
