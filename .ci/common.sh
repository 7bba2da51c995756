# shellcheck shell=bash
# What every script here starts with. Each can be run alone, from any folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
work=$CARGO_TARGET_DIR/ci
mkdir -p "$work"

# The commit of the last release.
release=2f1a7c0

fail() { echo "error: $*" >&2; exit 1; }

# Says what cannot be checked here. `.ci/run` says it again at its end.
skip() { printf '\n!! SKIPPED: %s\n' "$*" | tee -a "$work/skipped" >&2; }

# Runs a command between its name and its time.
step() {
    printf '\n== %s\n' "$*"
    local start=$SECONDS
    "$@"
    printf -- '-- %d s: %s\n' $((SECONDS - start)) "$*"
}

# Runs the cargo of `rust-version`, which .ci/install links here.
oldest_cargo() {
    [[ -x $work/oldest-rust/bin/cargo ]] || fail "run .ci/install first"
    RUSTC=$work/oldest-rust/bin/rustc CARGO_TARGET_DIR=$work/oldest "$work/oldest-rust/bin/cargo" "$@"
}
