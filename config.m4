dnl Lets `phpize && ./configure && make install`, and so PIE, build the extension.
dnl This only checks the prerequisites: cargo does the building, from Makefile.frag.

PHP_ARG_ENABLE([wp-html-native],
  [whether to enable the native backend for the WordPress HTML API],
  [AS_HELP_STRING([--enable-wp-html-native], [Enable the native backend for the WordPress HTML API])],
  [yes])

if test "$PHP_WP_HTML_NATIVE" != "no"; then
  AS_VERSION_COMPARE([$($PHP_CONFIG --version)], [8.1],
    [AC_MSG_ERROR([PHP 8.1 or later is needed. Choose another PHP with --with-php-config.])])
  if test ! -x "$PHP_EXECUTABLE"; then
    AC_MSG_ERROR([the build runs PHP, but $PHP_EXECUTABLE is missing. Install the command-line PHP (Debian: php-cli).])
  fi

  wp_html_native_rust=$($SED -n 's/^rust-version = "\(.*\)"/\1/p' "$abs_srcdir/Cargo.toml")
  AC_PATH_PROG([CARGO], [cargo], [no], [$PATH$PATH_SEPARATOR$HOME/.cargo/bin])
  if test "$CARGO" = "no"; then
    AC_MSG_ERROR([cargo is missing. Install Rust $wp_html_native_rust or later from https://rustup.rs])
  fi
  wp_html_native_cargo=$("$CARGO" --version | cut -d ' ' -f 2)
  AS_VERSION_COMPARE([$wp_html_native_cargo], [$wp_html_native_rust],
    [AC_MSG_ERROR([cargo $wp_html_native_cargo is too old. Install Rust $wp_html_native_rust or later from https://rustup.rs])])

  AC_MSG_CHECKING([for libclang])
  if sh "$abs_srcdir/bin/lib/have-libclang"; then
    AC_MSG_RESULT([yes])
  else
    AC_MSG_ERROR([libclang is missing. Install it (Debian: libclang-dev, Fedora: clang-devel, Alpine: clang-dev), or set LIBCLANG_PATH to its folder.])
  fi

  AS_CASE([$host_os],
    [darwin*], [WP_HTML_NATIVE_LIBRARY=libwp_html_native.dylib],
    [WP_HTML_NATIVE_LIBRARY=libwp_html_native.so])
  WP_HTML_NATIVE_PHP_CONFIG=$(command -v "$PHP_CONFIG")
  AS_CASE([$WP_HTML_NATIVE_PHP_CONFIG], [/*], [], [WP_HTML_NATIVE_PHP_CONFIG=$abs_builddir/$WP_HTML_NATIVE_PHP_CONFIG])

  dnl A folder for each PHP, since cargo cannot see that the headers behind one path were upgraded.
  WP_HTML_NATIVE_TARGET=$abs_builddir/target/php-$($PHP_CONFIG --version)-$(basename "$EXTENSION_DIR")

  PHP_SUBST([CARGO])
  PHP_SUBST([WP_HTML_NATIVE_LIBRARY])
  PHP_SUBST([WP_HTML_NATIVE_PHP_CONFIG])
  PHP_SUBST([WP_HTML_NATIVE_TARGET])
  PHP_ADD_BUILD_DIR([modules])
  PHP_MODULES="$PHP_MODULES modules/wp_html_native.so"
  PHP_ADD_MAKEFILE_FRAGMENT([$abs_srcdir/Makefile.frag], [$abs_srcdir], [$abs_builddir])
fi
