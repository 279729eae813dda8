<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Unit;

use PHPUnit\Framework\TestCase;
use ReflectionClass;
use WP_HTML_Processor;
use WP_HTML_Tag_Processor;
use WpHtmlNative\Tests\Unit\Support\Php;
use WpHtmlNative\Tests\Unit\Support\Release;

/**
 * When the classes become native, and what the status says when they do not.
 */
final class TakeoverTest extends TestCase {
	private const ALL       = array( 'WP_HTML_Decoder', 'WP_HTML_Tag_Processor', 'WP_HTML_Processor' );
	private const TAGS      = 'html-api/class-wp-html-tag-processor.php';
	private const PROCESSOR = 'html-api/class-wp-html-processor.php';
	private const LOAD      = 'require_html_api( $includes );';

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Release::all */
	public function test_a_known_release_is_taken_over( string $release ): void {
		$this->assert_native( $release, self::after( self::LOAD, Release::copy( $release ) ) );
	}

	/** @dataProvider modes_that_stand_aside */
	public function test_a_mode_can_keep_wordpress_on_its_own_php( string $mode, string $reason ): void {
		$this->assert_stood_aside( $reason, self::after( self::LOAD, Release::copy(), $mode ) );
	}

	public static function modes_that_stand_aside(): array {
		return array(
			'off, which php.ini reads as empty' => array( 'off', 'wp_html_native.mode is off' ),
			'off in quotes and capitals'        => array( '"OFF"', 'wp_html_native.mode is off' ),
			'an unknown release'                => array( '6.8', 'must be auto, off, or one of 7.0, 7.1' ),
			'an unknown word'                   => array( 'always', 'must be auto, off, or one of 7.0, 7.1' ),
		);
	}

	public function test_the_mode_counts_until_the_first_class_is_declared(): void {
		$off = 'ini_set( "wp_html_native.mode", "off" );';

		$this->assert_stood_aside( 'is off', self::after( $off . self::LOAD, Release::copy() ) );
		$this->assert_native( '7.1', self::after( self::LOAD . $off, Release::copy() ) );
	}

	/** @dataProvider \WpHtmlNative\Tests\Unit\Support\Release::all */
	public function test_a_forced_release_takes_over_files_that_it_does_not_know( string $release ): void {
		$includes = Release::copy();
		foreach ( Release::replaced_files() as $file ) {
			self::patch( "$includes/$file" );
		}

		$this->assert_native( $release, self::after( self::LOAD, $includes, $release ) );
	}

	/** @dataProvider replaced_files */
	public function test_one_patched_file_keeps_every_class_on_php( string $file ): void {
		$includes = Release::copy();
		self::patch( "$includes/$file" );

		$this->assert_stood_aside( $file, self::after( self::LOAD, $includes ) );
	}

	public static function replaced_files(): iterable {
		foreach ( Release::replaced_files() as $file ) {
			yield $file => array( $file );
		}
	}

	public function test_files_of_two_releases_are_not_taken_over(): void {
		$includes = Release::copy();
		copy( Release::folder( '7.0' ) . '/wp-includes/class-wp-token-map.php', "$includes/class-wp-token-map.php" );

		$this->assert_stood_aside( 'from another release', self::after( self::LOAD, $includes ) );
	}

	public function test_a_plugins_own_copy_that_loads_first_is_left_alone(): void {
		$includes = Release::copy();
		rename( "$includes/" . self::TAGS, "$includes/bundled.php" );
		file_put_contents( "$includes/" . self::TAGS, '<?php' );

		$this->assert_stood_aside( 'class-wp-html-tag-processor.php', self::after( 'require "$includes/bundled.php";' . self::LOAD, $includes ) );
	}

	public function test_a_fake_class_is_left_alone_and_named(): void {
		list( $loaded, $status, $answer ) = Php::evaluate(
			'class WP_HTML_Tag_Processor { function next_tag() { return "fake"; } }
			return array( wp_html_native_load(), wp_html_native_status(), ( new WP_HTML_Tag_Processor() )->next_tag() );'
		);

		$this->assertSame( array( false, false, 'fake' ), array( $loaded, $status['active'], $answer ) );
		$this->assertStringContainsString( 'WP_HTML_Tag_Processor is declared by', $status['reason'] );
	}

	/** @dataProvider late_changes */
	public function test_a_file_that_changes_while_wordpress_loads_keeps_its_own_code( string $changed, array $native ): void {
		$found = self::after(
			'require_html_api( $includes, fn( $file ) => str_contains( $file, "decoder" ) && file_put_contents( "$includes/' . $changed . '", "\n", FILE_APPEND ) );',
			Release::copy()
		);

		$this->assert_stood_aside( $changed, $found, $native );
	}

	public static function late_changes(): array {
		return array(
			'the Tag Processor'  => array( self::TAGS, array( 'WP_HTML_Decoder' ) ),
			'the HTML Processor' => array( self::PROCESSOR, array( 'WP_HTML_Decoder', 'WP_HTML_Tag_Processor' ) ),
			'a class of the tree' => array( 'html-api/class-wp-html-open-elements.php', array( 'WP_HTML_Decoder', 'WP_HTML_Tag_Processor' ) ),
		);
	}

	public function test_nothing_is_declared_until_asked_for(): void {
		$this->assertSame(
			array(
				false,
				array(
					'active'  => false,
					'release' => null,
					'reason'  => "WordPress's HTML API has not been loaded.",
				),
			),
			Php::evaluate( 'return array( class_exists( "WP_HTML_Tag_Processor" ), wp_html_native_status() );' )
		);
	}

	/** @dataProvider loads */
	public function test_load_says_whether_the_classes_are_native( string $before, string $mode, ?string $release ): void {
		$found = Php::evaluate(
			'$includes = getenv( "WP_DIR" ) . "/wp-includes";' . $before .
			'return array( wp_html_native_load(), wp_html_native_status()["release"], native_classes() );',
			$mode
		);

		$this->assertSame( array( null !== $release, $release, null === $release ? array() : self::ALL ), $found );
	}

	public static function loads(): array {
		return array(
			'with no WordPress'               => array( '', 'auto', '7.1' ),
			'twice'                           => array( 'wp_html_native_load();', 'auto', '7.1' ),
			'after WordPress'                 => array( self::LOAD, 'auto', '7.1' ),
			'after a value class'             => array( 'require "$includes/html-api/class-wp-html-span.php";', 'auto', '7.1' ),
			'with a forced release'           => array( '', '7.0', '7.0' ),
			'when off'                        => array( '', 'off', null ),
			'after WordPress was left on PHP' => array( self::LOAD . 'ini_set( "wp_html_native.mode", "auto" );', 'off', null ),
		);
	}

	public function test_wordpress_after_load_is_phps_ordinary_error_for_a_second_declaration(): void {
		$run = Php::with_extension( array( Php::script( 'evaluate' ), 'wp_html_native_load(); require_html_api( getenv( "WP_DIR" ) . "/wp-includes" );' ) );

		$this->assertSame( 255, $run->status );
		$this->assertMatchesRegularExpression( '/Cannot (re)?declare class WP_HTML_/', $run->errors );
	}

	public function test_php_ri_shows_the_releases_and_the_mode(): void {
		$run = Php::with_extension( array( '-d', 'wp_html_native.mode=7.0', '--ri', 'wp_html_native' ) );

		$this->assertSame( 0, $run->status );
		$this->assertStringContainsString( 'Version => ' . phpversion( 'wp_html_native' ), $run->output );
		$this->assertStringContainsString( 'WordPress releases => 7.0, 7.1', $run->output );
		$this->assertStringContainsString( 'wp_html_native.mode => 7.0 => 7.0', $run->output );
	}

	public function test_files_lines_and_doc_comments_hold_when_standing_aside(): void {
		$arguments = array(
			'-d',
			'wp_html_native.mode=off',
			Php::script( 'evaluate' ),
			'require_html_api( getenv( "WP_DIR" ) . "/wp-includes" );
			foreach ( preg_grep( "/^WP_/", get_declared_classes() ) as $name ) {
				$class = new ReflectionClass( $name );
				foreach ( array( $class, ...$class->getMethods() ) as $part ) {
					$places[ "$name $part->name" ] = array( $part->getFileName(), $part->getStartLine(), $part->getEndLine(), crc32( (string) $part->getDocComment() ) );
				}
			}
			ksort( $places );
			return $places;',
		);

		$this->assertSame( Php::without_extension( $arguments )->json(), Php::with_extension( $arguments )->json() );
	}

	private static function patch( string $file ): void {
		file_put_contents( $file, preg_replace( '/^<\?php/', '<?php /* Patched. */', file_get_contents( $file ), 1 ) );
	}

	/** What a process finds after running code that loads the classes from `$includes`. */
	private static function after( string $code, string $includes, string $mode = 'auto' ): array {
		return Php::evaluate(
			'$includes = getenv( "INCLUDES" );' . $code .
			'$processor = WP_HTML_Processor::create_fragment( "<ul><li id=a><li id=b>" );
			$processor->next_tag( "LI" ) && $processor->next_tag( "LI" ) && $processor->remove_attribute( "id" );
			return wp_html_native_status() + array( "native" => native_classes(), "html" => $processor->get_updated_html() );',
			$mode,
			array( 'INCLUDES' => $includes )
		);
	}

	private function assert_native( string $release, array $found ): void {
		$this->assertSame( array( true, $release, null, self::ALL, '<ul><li id=a><li >' ), array_values( $found ) );
	}

	private function assert_stood_aside( string $reason, array $found, array $native = array() ): void {
		$this->assertStringContainsString( $reason, (string) $found['reason'] );
		unset( $found['reason'] );
		$this->assertSame( array( false, null, $native, '<ul><li id=a><li >' ), array_values( $found ) );
	}
}
