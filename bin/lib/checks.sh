# shellcheck shell=bash
# Runs every check even when one fails, and sums them up at the end. Sourced, not run.

outcomes=()
failures=0

# check NAME COMMAND...
check() {
	local name=$1
	shift
	printf '\n== %s\n' "$name"
	if "$@"; then
		outcomes+=("passed   $name")
	else
		outcomes+=("FAILED   $name")
		failures=$((failures + 1))
	fi
}

# Succeeds if VARIABLE is set, and otherwise notes that the check called NAME did not run.
#   given VARIABLE NAME
given() {
	[[ -z ${!1-} ]] || return 0
	outcomes+=("not run  $2 (set $1)")
	return 1
}

# Fails if any check did.
sum_up() {
	printf '\n== Summary\n'
	printf '%s\n' "${outcomes[@]}"
	((failures == 0))
}
