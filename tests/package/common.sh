# shellcheck shell=bash disable=SC2034 # the tests use these variables
# The start of each test that takes SOURCE BUILD. The test then runs in an empty folder of its own.
set -euo pipefail

source_folder=$1
build_folder=$2
tests=$source_folder/tests/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() { echo "FAILED: $*" >&2 && exit 1; }
skip() { echo "SKIPPED: $*" >&2 && exit 77; }
has() { command -v "$1" >/dev/null; }

# Installs, and then moves the installation to the given folder, so that no path in it can be absolute.
install_and_move() {
  cmake --install "$build_folder" --prefix "$work/first" >/dev/null
  mv "$work/first" "$1"
}

# check_programs PREFIX
check_programs() {
  local study=$1/share/argmap/examples/knapsack/study.toml
  "$1/bin/argmap" verify "$study" >verified.txt
  grep -q '^Exactly 126 regions' verified.txt || fail "verify printed: $(cat verified.txt)"
  study=$1/share/argmap/examples/process/tie.json
  "$1/bin/argmap" verify "$study" --certificate tie.cert >/dev/null
  "$1/bin/argmap-check" tie.cert "$study" >/dev/null || fail "argmap-check rejects the certificate"
}
