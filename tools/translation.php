<?php
/**
 * Stands in for WordPress's l10n.php, which needs a database. The `gettext` filter still runs.
 */

declare( strict_types=1 );

function __( string $text, string $domain = 'default' ): mixed {
	return apply_filters( 'gettext', $text, $text, $domain );
}
