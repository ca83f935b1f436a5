#!/usr/bin/env bash
# Sees to the programs that the tests need and that Go, npm and pip do not offer. As root it installs
# Debian's build of each. Otherwise it says what to install.
set -euo pipefail

missing=()
[[ -n ${SDKGEN_CHROMIUM:-} ]] || command -v chromium >/dev/null || missing+=(chromium)
command -v shellcheck >/dev/null || missing+=(shellcheck)
command -v javac >/dev/null || missing+=(default-jdk-headless)
command -v mvn >/dev/null || missing+=(maven)
((${#missing[@]} > 0)) || exit 0

if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    echo "The tests need ${missing[*]} on PATH. On Debian: sudo apt-get install ${missing[*]}" >&2
    echo "SDKGEN_CHROMIUM can name a browser elsewhere." >&2
    exit 1
fi
echo "Installing ${missing[*]}"
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
