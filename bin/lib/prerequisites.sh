# shellcheck shell=bash
# Finds what is missing, and installs it on Debian. Sourced after common.sh, not run.

missing_names=()
missing_packages=()

# Notes a Debian PACKAGE as missing unless the TEST succeeds.
#   want NAME PACKAGE TEST...
want() {
	local name=$1 package=$2
	shift 2
	"$@" &>/dev/null && return
	missing_names+=("$name")
	missing_packages+=("$package")
}

as_root() {
	if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
	((${#missing_packages[@]})) || return 0
	if ! have apt-get || { ((EUID != 0)) && ! have sudo; }; then
		die "install these, then run this again:$(printf '\n  %s' "${missing_names[@]}")
On Debian and Ubuntu: apt-get install ${missing_packages[*]}"
	fi
	say "installing ${missing_packages[*]}"
	# An unrelated source that is out of reach must not stop us.
	as_root apt-get -qq update >&2 || say "some package lists could not be updated"
	as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends install "${missing_packages[@]}" >&2
	missing_names=()
	missing_packages=()
}

php_version() {
	php -r 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;'
}

php_has() {
	php -r "exit( (int) ! extension_loaded( '$1' ) );"
}

# Servers live in sbin, which an ordinary user's PATH leaves out.
have_server() {
	PATH=$PATH:/usr/local/sbin:/usr/sbin have "$1"
}

have_fpm() {
	have_server "php-fpm$(php_version)" || have_server php-fpm
}

have_xdebug() {
	[[ -e $(php-config --extension-dir)/xdebug.so ]]
}

require_for_build() {
	have cargo || die "install Rust first: https://rustup.rs"
	want "PHP 8.1 or later" php-cli have php
	install_missing
	php -r 'exit( (int) ( PHP_VERSION_ID < 80100 ) );' || die "PHP 8.1 or later is needed, and this is $(php_version)"
	want "PHP's headers and php-config" "php$(php_version)-dev" have php-config
	want "a C compiler" build-essential have cc
	want libclang libclang-dev "${root:?}/bin/lib/have-libclang"
	install_missing
}

require_for_tests() {
	local version
	version=$(php_version)
	want "PHPUnit 9 or later" phpunit have phpunit
	want curl curl have curl
	want "MariaDB's server" mariadb-server-core have_server mariadbd
	want PHP-FPM "php$version-fpm" have_fpm
	want "PHP's mysqli" "php$version-mysql" php_has mysqli
	want "PHP's mbstring" "php$version-mbstring" php_has mbstring
	want "PHP's dom" "php$version-xml" php_has dom
	install_missing

	have_xdebug && return
	want Xdebug "php$version-xdebug" have_xdebug
	install_missing
	# Debian turns it on everywhere, which slows PHP and disables its JIT. The one test that wants it loads it.
	as_root /usr/sbin/phpdismod -v "$version" xdebug
}

require_for_lint() {
	want PHP_CodeSniffer php-codesniffer have phpcs
	want ShellCheck shellcheck have shellcheck
	install_missing
}
