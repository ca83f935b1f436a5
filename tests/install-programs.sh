#!/usr/bin/env bash
# Installs Debian's build of each program that the tests need and that Go, npm and pip do not offer.
set -euo pipefail

missing=()
[[ -n ${SDKGEN_CHROMIUM:-} ]] || command -v chromium >/dev/null || missing+=(chromium)
command -v shellcheck >/dev/null || missing+=(shellcheck)
((${#missing[@]} > 0)) || exit 0

if ! command -v apt-get >/dev/null; then
    echo "The tests need ${missing[*]} on PATH. SDKGEN_CHROMIUM can name a browser elsewhere." >&2
    exit 1
fi
as_root=()
((EUID == 0)) || as_root=(sudo)
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
