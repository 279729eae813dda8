<?php
/**
 * The functions of WordPress that our PHP uses, declared for the type check in bin/lint. Never loaded.
 */

function add_action( string $hook_name, callable $callback, int $priority = 10, int $accepted_args = 1 ): bool {}

function add_filter( string $hook_name, callable $callback, int $priority = 10, int $accepted_args = 1 ): bool {}

function remove_filter( string $hook_name, callable $callback, int $priority = 10 ): bool {}

function apply_filters( string $hook_name, mixed $value, mixed ...$args ): mixed {}
