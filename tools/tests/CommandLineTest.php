<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Tests;

use PHPUnit\Framework\TestCase;
use WpHtmlNative\Tools\Files;
use WpHtmlNative\Tools\WordPress\Installation;

require_once __DIR__ . '/../autoload.php';

/**
 * Runs bin/wp-html-native on the WordPress in $WP_DIR. A copy with a fault planted in it
 * stands in for a faulty extension, so these tests need no build.
 *
 * @mago-expect analysis:non-existent-class-like PHPUnit is not among the analysed sources.
 */
final class CommandLineTest extends TestCase {
	private const TAG_PROCESSOR = 'html-api/class-wp-html-tag-processor.php';

	private Installation $wordpress;
	private string $scratch;

	protected function setUp(): void {
		$this->wordpress = Installation::at( getenv( 'WP_DIR' ) ?: self::markTestSkipped( 'Set WP_DIR.' ) );
		$this->scratch   = Files::temporary();
		unlink( $this->scratch );
		mkdir( $this->scratch );
	}

	protected function tearDown(): void {
		if ( isset( $this->scratch ) ) {
			exec( 'rm -r ' . escapeshellarg( $this->scratch ) );
		}
	}

	public function test_a_release_does_not_differ_from_itself_with_or_without_the_cache(): void {
		$options = array( '--sequences=1200', "--against={$this->wordpress->root}", "--cache=$this->scratch" );
		$output  = self::tool( 0, 'differential', $this->wordpress->root, ...$options );

		self::assertStringEndsWith( "\n1200 passed, 0 failed\n", $output );
		self::assertCount( 2, Files::children( Files::children( $this->scratch )[0] ) );
		self::assertSame( $output, self::tool( 0, 'differential', $this->wordpress->root, ...$options ) );
	}

	/** @return array<string, array{string, string}> A fault in has_self_closing_flag(), and what the report says of it. */
	public static function faults(): array {
		return array(
			'a wrong value' => array( 'return false;', '/* other:  false */' ),
			'a notice'      => array( '_doing_it_wrong( "f", "m", "1" );', "'_doing_it_wrong', 'f', 'm', '1'" ),
			'a PHP warning' => array( '$x = $unset;', 'Undefined variable $unset' ),
			'a dead worker' => array( 'exit( 70 );', 'exited with status 70' ),
		);
	}

	/** @dataProvider faults */
	public function test_a_fault_is_found_and_shrunk_to_a_reproduction_that_runs( string $fault, string $report ): void {
		$copy   = $this->copy_with( 'has_self_closing_flag', "if ( '/>' === substr( \$this->html, \$this->bytes_already_parsed - 2, 2 ) ) { $fault }" );
		$output = self::tool( 1, 'differential', $this->wordpress->root, "--against=$copy", '--max-differences=1' );

		self::assertStringContainsString( $report, $output );
		self::assertStringEndsWith( " passed, 1 failed\n", $output );
		self::assertSame( 1, preg_match( '~^// Seed.*\*/~ms', $output, $reproduction ) );
		self::assertLessThan( 450, strlen( $reproduction[0] ) );

		$script = 'require ' . var_export( Files::in_project( 'tools/load-html-api.php' ), true ) . ";\n$reproduction[0]\necho 'ran';";
		self::assertSame( 'ran', exec( escapeshellarg( PHP_BINARY ) . ' -r ' . escapeshellarg( $script ) ) );
	}

	public function test_compare_fails_when_the_results_differ(): void {
		Files::write( "$this->scratch/page.html", '<p><img src="a.png"></p>' );
		$copy   = $this->copy_with( 'add_class', 'return true;' );
		$report = json_decode( self::tool( 1, 'compare', $this->wordpress->root, "$this->scratch/page.html", "--against=$copy", '--json' ), true );
		$equal  = array_column( $report['workloads'], 'equal', 'workload' );

		self::assertFalse( $equal['block-add-class'] );
		self::assertTrue( $equal['rewrite-images'] );
	}

	public function test_the_sweep_shows_a_slow_method_first_and_knows_every_method(): void {
		$copy   = $this->copy_with( 'get_token_name', 'str_repeat( " ", 1000 + $this->seek_count );' );
		$report = json_decode( self::tool( 1, 'sweep', $this->wordpress->root, "--against=$copy", '--sizes=100', '--filter=Tag_Processor::get_token_,plain,cjk', '--json' ), true );

		self::assertSame( 'WP_HTML_Tag_Processor::get_token_name', $report['cells'][0]['method'] );
		self::assertSame( array(), $report['untimed'] );
	}

	public function test_fingerprint_appends_only_the_missing_lines(): void {
		$list  = "$this->scratch/fingerprints.txt";
		$known = "# Comment\n7.1 " . hash_file( 'sha256', $this->wordpress->included( self::TAG_PROCESSOR ) ) . ' ' . self::TAG_PROCESSOR;
		Files::write( $list, $known );
		$copy = $this->copy_with( 'get_tag', '' );

		foreach ( array( $this->wordpress->root, $copy, $copy ) as $folder ) {
			self::tool( 0, 'fingerprint', $folder, '7.1', "--fingerprints=$list" );
		}
		self::assertSame( "$known\n7.1 " . hash_file( 'sha256', "$copy/wp-includes/" . self::TAG_PROCESSOR ) . ' ' . self::TAG_PROCESSOR . "\n", Files::read( $list ) );
	}

	/** @return list<array{list<string>, string}> `WP` stands for the WordPress folder. */
	public static function bad_command_lines(): array {
		return array(
			array( array( 'nothing' ), 'Unknown command nothing' ),
			array( array( 'differential' ), 'Expected WORDPRESS_DIR' ),
			array( array( 'differential', __DIR__ ), 'is not a WordPress folder' ),
			array( array( 'differential', 'WP', '--sequences=0' ), '--sequences must be a whole number' ),
			array( array( 'differential', 'WP', '--sequences' ), 'as --sequences=N' ),
			array( array( 'differential', 'WP', '--seeds=5' ), 'Unknown option --seeds=5' ),
			array( array( 'differential', 'WP', '--extension=' . __DIR__ . '/none.so' ), 'There is no extension at' ),
			array( array( 'compare', 'WP', __DIR__ . '/none.html', '--extension=' . __FILE__ ), 'Cannot read' ),
			array( array( 'sweep', 'WP', '--sizes=10,big' ), '--sizes takes sizes' ),
			array( array( 'sweep', 'WP', '--filter=nothing' ), 'No cell matches' ),
			array( array( 'fingerprint', 'WP', 'seven' ), 'A release is two numbers' ),
		);
	}

	/**
	 * @dataProvider bad_command_lines
	 * @param list<string> $words
	 */
	public function test_bad_input_gets_a_clear_error( array $words, string $message ): void {
		$words = array_map( fn( string $word ): string => 'WP' === $word ? $this->wordpress->root : $word, $words );
		self::assertStringContainsString( $message, self::tool( 2, ...$words ) );
	}

	/** @return string Standard output, or standard error if the command could not run. */
	private static function tool( int $expected_status, string ...$words ): string {
		$command = implode( ' ', array_map( 'escapeshellarg', array( PHP_BINARY, Files::in_project( 'bin/wp-html-native' ), ...$words ) ) );
		exec( $command . ( 2 === $expected_status ? ' 2>&1' : ' 2>/dev/null' ), $lines, $status );

		$output = implode( "\n", $lines ) . "\n";
		self::assertSame( $expected_status, $status, $output );
		return $output;
	}

	/** @return string A WordPress made of links, in which a method of the Tag Processor starts with more code. */
	private function copy_with( string $method, string $code ): string {
		$copy = "$this->scratch/copy";
		mkdir( "$copy/wp-includes/html-api", 0777, true );
		$root = $this->wordpress->root;
		foreach ( array( "$root/wp-settings.php", "$root/wp-content", ...Files::children( "$root/wp-includes" ), ...$this->wordpress->html_api_files() ) as $path ) {
			$link = $copy . substr( $path, strlen( $root ) );
			if ( str_ends_with( $path, self::TAG_PROCESSOR ) ) {
				Files::write( $link, (string) preg_replace_callback( "/function $method\(.*\{/", static fn( array $head ): string => "$head[0] $code", Files::read( $path ) ) );
			} elseif ( ! is_dir( $link ) ) {
				symlink( $path, $link );
			}
		}
		return $copy;
	}
}
