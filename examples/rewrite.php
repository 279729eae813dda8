<?php
/**
 * Rewrites a page with the native Tag Processor and no WordPress. The HTML goes to standard output.
 *
 * usage: php -d extension=wp_html_native examples/rewrite.php [FILE]
 */

declare( strict_types=1 );

function fail( string $message ): never {
	fwrite( STDERR, "rewrite.php: $message\n" );
	exit( 1 );
}

$arguments = array_slice( $argv, 1 );
if ( count( $arguments ) > 1 ) {
	fail( 'give one HTML file, or none for the bundled page.' );
}
if ( ! extension_loaded( 'wp_html_native' ) ) {
	fail( 'the wp_html_native extension is not loaded. bin/demo builds it and runs this example.' );
}
if ( ! wp_html_native_load() ) {
	fail( (string) wp_html_native_status()['reason'] );
}

$file = $arguments[0] ?? __DIR__ . '/page.html';
$html = is_readable( $file ) && ! is_dir( $file ) ? file_get_contents( $file ) : false;
if ( false === $html ) {
	fail( "cannot read $file." );
}

$processor = new WP_HTML_Tag_Processor( $html );
$tags      = 0;
$embeds    = 0;
$lazy      = 0;
$external  = 0;

while ( $processor->next_tag() ) {
	++$tags;
	switch ( $processor->get_tag() ) {
		case 'IMG':
		case 'IFRAME':
			// The first is likely to be in view at once.
			if ( ++$embeds > 1 && null === $processor->get_attribute( 'loading' ) ) {
				$lazy += (int) $processor->set_attribute( 'loading', 'lazy' );
			}
			break;

		case 'A':
			$href = $processor->get_attribute( 'href' );
			if ( is_string( $href ) && 1 === preg_match( '~^(https?:)?//~i', $href ) ) {
				$external += (int) $processor->add_class( 'external' );
			}
			break;
	}
}

echo $processor->get_updated_html();

fprintf(
	STDERR,
	"\n%s: %d bytes and %d tags, read natively as WordPress %s would.\n" .
	"Images and frames given loading=\"lazy\": %d. Links given the class \"external\": %d.\n",
	basename( $file ),
	strlen( $html ),
	$tags,
	(string) wp_html_native_status()['release'],
	$lazy,
	$external
);
