<?php
/**
 * The extension's functions. Like all of this folder, for IDEs and analysers, and never to be loaded.
 */

/**
 * Whether the classes are native in this request: if so as which release, and if not why.
 *
 * @return array{active: bool, release: string|null, reason: string|null}
 */
function wp_html_native_status(): array {}

/** Declares the classes unless something else has, and says whether they are native. For use with no WordPress. */
function wp_html_native_load(): bool {}
