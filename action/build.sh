#!/usr/bin/env bash
# Builds gen from the Action's own checkout, so that pinning the Action pins gen.
#
#   build.sh locate   says where the binary belongs, and under which key to cache it
#   build.sh build    builds it at $GEN
#   build.sh unpack   puts the one from a release archive there instead
set -euo pipefail

# The checkout has no git history, and its ref may be a branch, so only its content can name it.
source_hash() {
  local files
  files=$(find go.mod go.sum app cmd gen internal schema templates -type f | LC_ALL=C sort)
  { echo "$files" && git hash-object --no-filters --stdin-paths <<<"$files"; } | git hash-object --stdin
}

locate() {
  local hash suffix="" has_go=false
  hash=$(source_hash)
  if [[ $RUNNER_OS == Windows ]]; then suffix=.exe; fi
  if command -v go >/dev/null; then has_go=true; fi
  {
    echo "key=sdkgen-$RUNNER_OS-$RUNNER_ARCH-$hash"
    echo "gen=$RUNNER_TEMP/sdkgen/gen$suffix"
    echo "has-go=$has_go"
  } >>"$GITHUB_OUTPUT"
}

# The job's Go settings are for its own code: a workspace, vendoring, another platform.
build() {
  GOTOOLCHAIN=auto GOWORK=off GOFLAGS=-buildvcs=false GOOS='' GOARCH='' go build -o "$GEN" ./cmd/gen
}

fail() { echo "::error::$1" && exit 2; }

sha256() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64; }

unpack() {
  local archive=$INPUT_ARCHIVE folder binary
  folder=$(mktemp -d "$RUNNER_TEMP/sdkgen.XXXXXX")
  if [[ $archive == *://* ]]; then
    [[ -n $INPUT_ARCHIVE_SHA256 ]] || fail "An archive from a URL needs the input archive-sha256, from checksums.txt."
    archive=$folder/download
    curl --fail --silent --show-error --location --retry 3 --output "$archive" --url "$INPUT_ARCHIVE" || fail "The archive could not be fetched."
  fi
  [[ -f $archive ]] || fail "The input archive names no file."
  [[ -z $INPUT_ARCHIVE_SHA256 || $(sha256 <"$archive") == "$INPUT_ARCHIVE_SHA256" ]] || fail "The archive has another checksum than archive-sha256."
  if [[ $GEN == *.exe ]]; then unzip -q "$archive" -d "$folder"; else tar -xzf - -C "$folder" <"$archive"; fi || fail "The archive could not be unpacked."
  binary=$(find "$folder" -maxdepth 2 -type f -name "${GEN##*/}")
  [[ -f $binary ]] && mkdir -p "${GEN%/*}" && mv "$binary" "$GEN" && "$GEN" version && return
  fail "The archive has no gen that runs here; give the one that make dist builds for $RUNNER_OS on $RUNNER_ARCH."
}

case ${1-} in
locate) cd "$GITHUB_ACTION_PATH" && locate ;;
build) cd "$GITHUB_ACTION_PATH" && build ;;
unpack) unpack ;;
*) echo "usage: build.sh locate|build|unpack" >&2 && exit 2 ;;
esac
