# shellcheck shell=bash
# What every script here needs. Sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() {
	echo "${0##*/}: $*" >&2
}

die() {
	say "$@"
	exit 1
}

have() {
	command -v "$1" >/dev/null
}

# Prints the comment at the top of the running script, and exits with the given status.
usage() {
	sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0" >&2
	exit "$1"
}

# Prints the path of the release build.
library() {
	local suffix=so
	[[ $OSTYPE == darwin* ]] && suffix=dylib
	echo "${CARGO_TARGET_DIR:-$root/target}/release/libwp_html_native.$suffix"
}

[[ ${1-} != --help ]] || usage 0
