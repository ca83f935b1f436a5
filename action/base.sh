# shellcheck shell=bash
# Finds the commit to compare with, fetching what a shallow checkout lacks.

is_shallow() { [[ $(git rev-parse --is-shallow-repository) == true ]]; }

commit_of() { git rev-parse --verify --quiet --end-of-options "$1^{commit}"; }

fetch() { git fetch --quiet --no-tags --no-recurse-submodules "$@"; }

# tracked_path FILE prints the path of a file from the root of the repository, if git has it.
tracked_path() { git --literal-pathspecs ls-files -z --full-name --error-unmatch -- "$1" | tr -d '\0'; }

find_base() {
  if [[ -n $INPUT_BASE ]]; then named_commit "$INPUT_BASE"; else fork_point "$GITHUB_BASE_REF"; fi
}

named_commit() {
  local name=${1#origin/} depth=""
  if commit_of "$1" || commit_of "origin/$name"; then return; fi
  # Anything but a plain name could be a refspec, which would write to the repository.
  if ! git check-ref-format --allow-onelevel "$name" 2>/dev/null; then
    echo "'$1' is not a branch, a tag or a commit" >&2
    return 1
  fi
  if is_shallow; then depth=--depth=1; fi
  fetch ${depth:+"$depth"} --end-of-options origin "$name" && commit_of FETCH_HEAD
}

# fork_point BRANCH prints the last commit of a branch that HEAD holds. Comparing with its tip would
# blame the pull request for whatever the branch has gained since.
fork_point() {
  local ref=refs/heads/$1 head depth
  head=$(commit_of HEAD) || { echo "there is no checkout; run actions/checkout first" >&2 && return 1; }
  if ! is_shallow; then
    # A checkout with all its history has the branch too, and may have no credentials to fetch with.
    git merge-base "origin/$1" HEAD 2>/dev/null || { fetch origin "$ref" && git merge-base FETCH_HEAD HEAD; }
    return
  fi
  # The first depth is enough for a fresh merge commit, and takes no history away.
  for depth in $(($(git rev-list --count HEAD) + 1)) 100 2147483647; do
    # An earlier step may have made a commit, which origin lacks.
    fetch --depth="$depth" origin "$ref" "$head" 2>/dev/null || fetch --depth="$depth" origin "$ref" "$GITHUB_SHA" || return
    if git merge-base FETCH_HEAD HEAD; then return; fi
  done
  echo "$1 has no commit in common with HEAD" >&2
  return 1
}
