<?php
/**
 * Loads the classes from `wordpress`, `stubs` or `standalone`, and prints as JSON all that other code can see of them.
 */

declare( strict_types=1 );

function describe_type( ?ReflectionType $type, ?ReflectionClass $class ): string {
	// PHP 8.5 resolves `self` as it compiles.
	return str_replace( 'self', $class->name ?? '', (string) $type );
}

function describe_function( ReflectionFunctionAbstract $function, ?ReflectionClass $class = null ): string {
	$parameters = array();
	foreach ( $function->getParameters() as $parameter ) {
		$prefix       = ( $parameter->isPassedByReference() ? '&' : '' ) . ( $parameter->isVariadic() ? '...' : '' );
		$default      = $parameter->isDefaultValueAvailable() ? ' = ' . var_export( $parameter->getDefaultValue(), true ) : '';
		$parameters[] = ltrim( describe_type( $parameter->getType(), $class ) . " $prefix\$$parameter->name$default" );
	}
	$result = describe_type( $function->getReturnType() ?? $function->getTentativeReturnType(), $class );
	return ( $function->returnsReference() ? '&' : '' ) . '( ' . implode( ', ', $parameters ) . " ): $result";
}

function describe_class( ReflectionClass $class ): array {
	$modifiers  = static fn( $member ) => implode( ' ', Reflection::getModifierNames( $member->getModifiers() ) );
	$is_visible = static fn( $member ) => ! $member->isPrivate();
	$members    = array(
		'modifiers'  => $modifiers( $class ),
		'parents'    => array_values( class_parents( $class->name ) ),
		'interfaces' => $class->getInterfaceNames(),
	);
	foreach ( array_filter( $class->getReflectionConstants(), $is_visible ) as $constant ) {
		$members[ $constant->name ] = $modifiers( $constant ) . " in $constant->class = " . var_export( $constant->getValue(), true );
	}
	foreach ( array_filter( $class->getProperties(), $is_visible ) as $property ) {
		$default                       = $property->hasDefaultValue() ? ' = ' . var_export( $property->getDefaultValue(), true ) : '';
		$members[ "\$$property->name" ] = $modifiers( $property ) . " {$property->getType()} in $property->class$default";
	}
	foreach ( array_filter( $class->getMethods(), $is_visible ) as $method ) {
		$members[ "$method->name()" ] = $modifiers( $method ) . ' ' . describe_function( $method, $method->getDeclaringClass() );
	}
	ksort( $members );
	return $members;
}

$project = dirname( __DIR__, 3 );
match ( $argv[1] ) {
	'wordpress'  => require "$project/tools/load-html-api.php",
	'stubs'      => array_map( static fn( $file ) => require $file, array_reverse( glob( "$project/stubs/*.php" ) ) ),
	'standalone' => wp_html_native_load(),
};

$description = array();
foreach ( preg_grep( '/^(WP_HTML_|WpHtmlNative.\w+$)/', get_declared_classes() ) as $name ) {
	$description[ $name ] = describe_class( new ReflectionClass( $name ) );
}
foreach ( preg_grep( '/^wp_html_native_/', array_merge( ...array_values( get_defined_functions() ) ) ) as $name ) {
	$description[ "$name()" ] = describe_function( new ReflectionFunction( $name ) );
}
ksort( $description );

echo json_encode( $description, JSON_THROW_ON_ERROR );
