# shellcheck shell=bash
# Finds the commits to compare, fetching what a shallow checkout lacks.

is_shallow() { [[ $(git rev-parse --is-shallow-repository) == true ]]; }

commit_of() { git rev-parse --verify --quiet --end-of-options "$1^{commit}"; }

fetch() { git fetch --quiet --no-tags --no-recurse-submodules "$@"; }

# tracked_path FILE prints the path of a file from the root of the repository, if git has it.
tracked_path() { git --literal-pathspecs ls-files -z --full-name --error-unmatch -- "$1" | tr -d '\0'; }

# path_at COMMIT PATH [HEAD] prints the path that a file had at an earlier commit, if it has been moved since,
# and nothing if it is new.
path_at() {
  local status old new
  if [[ -n $(git --literal-pathspecs ls-tree --full-tree "$1" -- "$2") ]]; then echo "$2" && return; fi
  git diff --find-renames=30% -l0 --diff-filter=R --name-status --no-relative -z "$1" ${3:+"$3"} -- |
    while read -r -d '' status && read -r -d '' old && read -r -d '' new; do
      if [[ $status == R* && $new == "$2" ]]; then echo "$old"; fi
    done
}

# fetch_content COMMIT PATH gets a file that is in Git LFS. If that fails, gen says what it lacks.
fetch_content() {
  if [[ $(git cat-file blob "$1:$2" 2>/dev/null | head -c 24) == "version https://git-lfs." ]]; then
    git lfs fetch --include="$2" origin "$1" >/dev/null 2>&1 || true
  fi
}

base_branch() { echo "${GITHUB_BASE_REF:-$PULL_REQUEST_BASE}"; }

# pull_request_head prints the head of the pull request if the checkout lacks it, as under pull_request_target.
pull_request_head() {
  local head=$PULL_REQUEST_HEAD
  if [[ -z $head && ${GITHUB_EVENT_NAME-} == pull_request_target ]]; then head=$(named_commit "refs/pull/$PULL_REQUEST/head") || return; fi
  # A shallow checkout of the merge does not have its parents, but it names them.
  if [[ -z $head ]] || git merge-base --is-ancestor "$head" HEAD 2>/dev/null || names_parent "$head"; then return; fi
  named_commit "$head" 2>/dev/null || named_commit "refs/pull/$PULL_REQUEST/head"
}

names_parent() {
  local commit
  for commit in $(git rev-list HEAD); do
    if git cat-file commit "$commit" | sed '/^$/q' | grep --quiet --line-regexp "parent $1"; then return; fi
    is_shallow || return 1
  done
  return 1
}

# find_base [HEAD] prints what to compare with, and nothing if the event does not say.
find_base() {
  if [[ $INPUT_BASE == latest ]]; then
    fetch_releases && echo latest
  elif [[ -n $INPUT_BASE ]]; then
    named_revision "$INPUT_BASE"
  elif [[ -n $(base_branch) ]]; then
    fork_point "$(base_branch)" "${1:-HEAD}"
  elif [[ -n $MERGE_GROUP_BASE ]]; then
    named_commit "$MERGE_GROUP_BASE"
  elif [[ ${GITHUB_EVENT_NAME-} == push ]]; then
    base_of_push
  fi
}

# A new branch has no commit before it, and that before a forced push may be gone.
base_of_push() {
  if [[ ${GITHUB_REF-} == refs/tags/* ]]; then
    fetch_releases || return
    if [[ -n $(git tag --merged HEAD | sed -En '/^(sdk\/(go\/)?)?v?[0-9]+\.[0-9]+\.[0-9]+$/p') ]]; then echo latest; fi
  elif [[ $PUSH_BEFORE == *[!0]* ]] && named_commit "$PUSH_BEFORE" 2>/dev/null; then
    return
  elif [[ -n $DEFAULT_BRANCH && ${GITHUB_REF-} != "refs/heads/$DEFAULT_BRANCH" ]]; then
    fork_point "$DEFAULT_BRANCH" HEAD
  fi
}

# A checkout with all its history has its tags too.
fetch_releases() {
  if is_shallow; then git fetch --quiet --no-recurse-submodules --unshallow --force origin 'refs/tags/*:refs/tags/*' "$GITHUB_SHA"; fi
}

# named_revision keeps the name of a tag, from which gen takes the version.
named_revision() {
  local commit depth=""
  commit=$(named_commit "$1") || return
  if is_shallow; then depth=--depth=1; fi
  if [[ $1 == *[0-9].[0-9]* ]] && git check-ref-format "refs/tags/$1" &&
    { commit_of "refs/tags/$1" || fetch ${depth:+"$depth"} origin "refs/tags/$1:refs/tags/$1"; } >/dev/null 2>&1; then
    echo "refs/tags/$1"
  else
    echo "$commit"
  fi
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

# fork_point BRANCH HEAD prints the last commit of a branch that a head holds. Comparing with its tip would
# blame the pull request for whatever the branch has gained since.
fork_point() {
  local ref=refs/heads/$1 head depth
  head=$(commit_of "$2") || { echo "there is no checkout; run actions/checkout first" >&2 && return 1; }
  if ! is_shallow; then
    # A checkout with all its history has the branch too, and may have no credentials to fetch with.
    git merge-base "origin/$1" "$head" 2>/dev/null || { fetch origin "$ref" && git merge-base FETCH_HEAD "$head"; }
    return
  fi
  # The first depth is enough for a fresh merge commit, and takes no history away.
  for depth in $(($(git rev-list --count "$head") + 1)) 100 2147483647; do
    # An earlier step may have made a commit, which origin lacks.
    fetch --depth="$depth" origin "$ref" "$head" 2>/dev/null || fetch --depth="$depth" origin "$ref" "$GITHUB_SHA" || return
    if git merge-base FETCH_HEAD "$head"; then return; fi
  done
  echo "$1 has no commit in common with $2" >&2
  return 1
}
