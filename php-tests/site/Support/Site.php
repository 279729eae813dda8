<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

/**
 * An installed WordPress with Twenty Twenty-Five and block-heavy posts, on its own copy of the files.
 */
final class Site {
	public const HOST = 'site.test';

	/** @var array<string, self> */
	private static array $shared = array();

	private function __construct( public readonly string $root, public readonly string $document_root ) {}

	/** A site on 7.1, which the extension knows. It is installed once and must be left as it is. */
	public static function current(): self {
		return self::$shared['current'] ??= self::install( Machine::wordpress( 'WP_DIR' ) );
	}

	/** A site on 6.8, which the extension does not know. It is installed once and must be left as it is. */
	public static function old(): self {
		return self::$shared['old'] ??= self::install( Machine::wordpress( 'WP_OLD_DIR' ) );
	}

	public static function install( string $release ): self {
		$folder   = TempDir::create( 'site' );
		$site     = new self( "$folder/wordpress", "$folder/wordpress" );
		$settings = array(
			'DB_HOST' => MariaDb::host(),
			'DB_NAME' => MariaDb::create_database(),
			'WP_HOME' => 'http://' . self::HOST,
		);

		$site->copy_files_from( $release );
		file_put_contents( "$folder/settings.json", json_encode( $settings ) );
		file_put_contents( "$folder/wp-config.php", '<?php require ' . var_export( self::fixture( 'wp-config.php' ), true ) . ';' );
		Process::run( array( PHP_BINARY, self::fixture( 'install.php' ), $site->root ) );
		Reference::record( $site );
		return $site;
	}

	/** Writes a release's files over the site's, as an update does. */
	public function copy_files_from( string $release ): void {
		Process::run( array( 'cp', '-RP', "$release/.", $this->root ) );
		// Without a configuration of its own, WordPress looks one folder up, where ours is.
		Process::run( array( 'rm', '-f', "$this->root/wp-config.php" ) );
	}

	/** The same files and database behind another document root, whose .user.ini sets the mode. */
	public function with_mode( string $mode ): self {
		$folder = TempDir::create( 'mode' );
		file_put_contents( "$folder/.user.ini", "wp_html_native.mode=\"$mode\"\n" );
		file_put_contents( "$folder/index.php", '<?php require $_SERVER["WORDPRESS_ROOT"] . "/index.php";' );
		return new self( $this->root, $folder );
	}

	/** @param string $name What follows "class-wp-html-" in the file's name. */
	public function class_file( string $name ): ClassFile {
		return new ClassFile( "$this->root/wp-includes/html-api/class-wp-html-$name.php" );
	}

	public function page( Page $page ): Request {
		return new Request( $this, $page->value );
	}

	/** @param array<string, string> $query */
	public function script( string $name, array $query = array() ): Request {
		return new Request( $this, '/?' . http_build_query( $query ), self::fixture( "scripts/$name.php" ) );
	}

	private static function fixture( string $path ): string {
		return dirname( __DIR__ ) . "/fixtures/$path";
	}
}
