name: Release

on:
  push:
    tags: ['[0-9]*', 'v[0-9]*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  binary:
    name: PHP ${{ matrix.php }} ${{ matrix.threads }} on ${{ matrix.runner }}
    needs: test
    runs-on: ${{ matrix.runner }}
    strategy:
      matrix:
        # The oldest runners, since a library needs a glibc at least as new as the one it was built on.
        runner: [ubuntu-22.04, ubuntu-22.04-arm]
        php: ['8.1', '8.2', '8.3', '8.4', '8.5']
        threads: [nts, zts]
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
        env:
          phpts: ${{ matrix.threads }}
      - run: bin/package binary "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}-${{ matrix.php }}-${{ matrix.threads }}
          path: target/dist/*.tgz
          if-no-files-found: error

  publish:
    needs: binary
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: bin/package source "$GITHUB_REF_NAME"
      - uses: actions/download-artifact@v4
        with:
          path: target/dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/dist/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
