<?php
/**
 * The configuration of WordPress's test suite, from the environment that bin/core-suite sets.
 */

define( 'ABSPATH', getenv( 'WP_DEVELOP_DIR' ) . '/src/' );
define( 'WP_DEFAULT_THEME', 'default' );
define( 'WP_DEBUG', (bool) getenv( 'CORE_SUITE_DEBUG' ) );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );

define( 'DB_HOST', getenv( 'CORE_SUITE_DB_HOST' ) );
define( 'DB_NAME', getenv( 'CORE_SUITE_DB_NAME' ) );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'DB_COLLATE', '' );

define( 'WP_TESTS_DOMAIN', 'example.org' );
define( 'WP_TESTS_EMAIL', 'admin@example.org' );
define( 'WP_TESTS_TITLE', 'Test Blog' );
define( 'WP_PHP_BINARY', escapeshellarg( PHP_BINARY ) );
define( 'WPLANG', '' );

$table_prefix = 'wptests_';
