#!/usr/bin/env bash
# Builds gen from the Action's own checkout, so that pinning the Action pins gen.
#
#   build.sh locate   says where the binary belongs, and under which key to cache it
#   build.sh build    builds it at $GEN
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

# The checkout has no git history, and its ref may be a branch, so only its content can name it.
source_hash() {
  local files
  files=$(find go.mod go.sum cmd gen internal schema templates -type f | LC_ALL=C sort)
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

case ${1-} in
locate) locate ;;
build) build ;;
*) echo "usage: build.sh locate|build" >&2 && exit 2 ;;
esac
