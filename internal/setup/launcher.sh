#!/bin/sh
# Runs gen. Where that is not on PATH, as in CI, it first builds this commit of sdkgen.
repository=
commit=

set -eu
if command -v gen >/dev/null; then exec gen "$@"; fi
: "${repository:?gen is not on PATH, so this script needs the address of a clone of sdkgen}" "${commit:?}"
gen=${XDG_CACHE_HOME:-$HOME/.cache}/sdkgen/$commit/gen
if [ ! -x "$gen" ]; then
    clone=$(mktemp -d)
    git clone --quiet --no-checkout "$repository" "$clone"
    git -C "$clone" checkout --quiet "$commit"
    GOTOOLCHAIN=auto GOWORK=off GOFLAGS='' GOOS='' GOARCH='' go build -C "$clone" -o "$gen" ./cmd/gen
    rm -rf "$clone"
fi
exec "$gen" "$@"
