<?php
/**
 * Prints what the code in the first argument returns, as JSON.
 */

/** Requires the HTML API from a folder like wp-includes, in the order of wp-settings.php. */
function require_html_api( string $includes, ?callable $after_each = null ): void {
	global $html5_named_character_references;

	$classes = static fn( string ...$names ) => array_map( static fn( $name ) => "html-api/class-wp-html-$name.php", $names );
	$files   = array(
		'class-wp-token-map.php',
		'html-api/html5-named-character-references.php',
		...$classes( 'attribute-token', 'span', 'doctype-info', 'text-replacement', 'decoder', 'tag-processor', 'unsupported-exception' ),
		...$classes( 'active-formatting-elements', 'open-elements', 'token', 'stack-event', 'processor-state', 'processor' ),
	);
	foreach ( $files as $file ) {
		require_once "$includes/$file";
		$after_each && $after_each( $file );
	}
}

/** The classes that are native, told by their methods and not by the extension's own account. */
function native_classes(): array {
	$methods = array(
		'WP_HTML_Decoder'       => 'decode',
		'WP_HTML_Tag_Processor' => 'next_tag',
		'WP_HTML_Processor'     => 'step',
	);
	$is_native = static fn( $method, $class ) => method_exists( $class, $method ) && ( new ReflectionMethod( $class, $method ) )->isInternal();
	return array_keys( array_filter( $methods, $is_native, ARRAY_FILTER_USE_BOTH ) );
}

echo json_encode( eval( $argv[1] ), JSON_THROW_ON_ERROR );
