name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    name: Lints and all tests, on the distribution's PHP
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - name: Keep the PHP type checker between runs
        uses: actions/cache@v4
        with:
          path: ~/.cache/wp-html-native
          key: lint-${{ hashFiles('bin/lint') }}
      - run: .ci/run

  php:
    name: PHP ${{ matrix.php }} ${{ matrix.threads }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        php: ['8.1', '8.2', '8.3', '8.4', '8.5']
        threads: [nts, zts]
    env:
      WP_DIR: ${{ github.workspace }}/target/wordpress/7.1
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
          tools: phpunit:9
        env:
          phpts: ${{ matrix.threads }}
      - name: Build as PIE does
        run: phpize && ./configure && make
      - run: bin/get-wordpress 7.1 "$WP_DIR"
      - name: Unit tests
        run: php -d "extension=$PWD/modules/wp_html_native.so" "$(command -v phpunit)" --testsuite unit
        env:
          WP_HTML_NATIVE_EXTENSION: ${{ github.workspace }}/modules/wp_html_native.so
      - name: Differential test
        run: bin/wp-html-native differential "$WP_DIR" --extension=modules/wp_html_native.so
