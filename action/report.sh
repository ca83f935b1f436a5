#!/usr/bin/env bash
# Checks the SDKs for drift, compares the schema with its base, and publishes what it finds.
# action.yml lists its environment. It exits as gen does: 1 for a finding, 2 for trouble.
set -euo pipefail

# shellcheck source=action/github.sh
source "$(dirname "${BASH_SOURCE[0]}")/github.sh"
# shellcheck source=action/base.sh
source "$(dirname "${BASH_SOURCE[0]}")/base.sh"

# Only gh gets the token: gen may run a provider.
token=$INPUT_TOKEN
unset INPUT_TOKEN

work=$(mktemp -d "$RUNNER_TEMP/sdkgen.XXXXXX")
# The summary has the report and then the whole comparison, and the comment as much of that as fits.
report=$work/report.md
status=0
# noteworthy is set once the report holds something worth a new comment.
noteworthy=false

raise_status() { if (($1 > status)); then status=$1; fi; }

# is_on NAME VALUE
is_on() {
  case $2 in
  true | True | TRUE) return 0 ;;
  false | False | FALSE) return 1 ;;
  *) annotate error "The input $1 must be true or false, not '$2'." && exit 2 ;;
  esac
}

# run_gen NAME MORE ARGS... runs gen with ARGS, the common flags and each line of MORE.
# It leaves NAME.out and NAME.err in $work, and the exit code in $code.
run_gen() {
  local name=$1 more=$2 line
  shift 2
  local args=("$@")
  if [[ -n $INPUT_LANGUAGE ]]; then args+=("--language=$INPUT_LANGUAGE"); fi
  if [[ -n $INPUT_SCHEMA_DIR ]]; then args+=("--schema-dir=$INPUT_SCHEMA_DIR"); fi
  while read -r line; do
    line=${line%$'\r'}
    if [[ -n $line ]]; then args+=("$line"); fi
  done <<<"$more"
  code=0
  "$GEN" "${args[@]}" >"$work/$name.out" 2>"$work/$name.err" </dev/null || code=$?
  if ((code > 2)); then code=2; fi
  raise_status "$code"
}

# trouble HEADING FILE reports that a part of the job could not be done, and why.
trouble() {
  raise_status 2
  noteworthy=true
  annotate error "$1"$'\n'"$(head -n 20 "$2")" "$schema"
  { printf '### ❌ %s\n\n' "$1" && head -n 20 "$2" | code_block; } >>"$report"
}

check_drift() {
  if [[ -n $head ]]; then
    echo "The checkout is not that of the pull request. Run this on pull_request, or set check: false." >"$work/check.err"
    trouble "The SDKs could not be checked" "$work/check.err"
    return
  fi
  run_gen check "$INPUT_SDK_ARGS" sdk "$schema" --check ${INPUT_OUT:+"--out=$INPUT_OUT"}
  log "$work/check.err" "$work/check.out"
  case $code in
  0) set_output drift false && printf 'The SDKs are up to date.\n\n' >>"$report" ;;
  1) set_output drift true && report_drift ;;
  *) trouble "The SDKs could not be checked" "$work/check.err" ;;
  esac
}

report_drift() {
  local mend shown=10
  noteworthy=true
  read -r mend < <(tail -n 1 "$work/check.out")
  annotate error "The SDKs are out of date. To mend them, run: $mend" "$schema"
  {
    printf '### ❌ The SDKs are out of date\n\n'
    awk -v shown=$shown '/^(added|changed|stale) / && ++n <= shown; END { if (n > shown) print "and", n - shown, "more" }' \
      "$work/check.out" | code_block
    printf 'To mend them, run this and commit the result:\n\n'
    code_block <<<"$mend"
  } >>"$report"
}

compare_with_base() {
  local base path old
  if ! base=$(find_base "$head" 2>"$work/base.err"); then
    trouble "The base could not be fetched" "$work/base.err"
  elif [[ -z $base ]]; then
    report_no_base
  elif [[ $base == latest && -z $head ]]; then
    report_changes --against=latest "$schema"
  elif ! path=$(tracked_path "$schema" 2>"$work/base.err"); then
    trouble "The schema is not in git, so it has no base to compare with" "$work/base.err"
  elif ! old=$(path_at "$base" "$path" "$head" 2>"$work/base.err"); then
    trouble "The base could not be read" "$work/base.err"
  elif [[ -z $old ]]; then
    printf 'The schema is new, so there is nothing to compare it with.

' | tee -a "$report"
  elif fetch_content "$base" "$old" && [[ -n $head ]]; then
    # What gen reads from git it only parses, so none of the pull request's files is run.
    fetch_content "$head" "$path"
    report_changes "$(short "$base"):$old" "$(short "$head"):$path"
  elif [[ $old == "$path" ]]; then
    report_changes "--against=$(short "$base")" "$schema"
  else
    report_changes "$(short "$base"):$old" "$schema"
  fi
}

short() { if [[ $1 == refs/tags/* ]]; then echo "${1#refs/tags/}"; else git rev-parse --short=12 "$1"; fi; }

# A step that is to fail on some changes must not pass for lack of any.
report_no_base() {
  echo "This event has no base, so nothing is compared. Set the input base, or set compare: false." >"$work/base.err"
  if [[ -n $INPUT_FAIL_ON || $INPUT_DIFF_ARGS == *--fail-on* ]]; then
    trouble "The schema could not be compared" "$work/base.err"
  else
    annotate warning "$(cat "$work/base.err")"
    { cat "$work/base.err" && echo; } >>"$report"
  fi
}

fails_on_unexplained() { [[ $INPUT_FAIL_ON == *unexplained* || $INPUT_DIFF_ARGS == *--fail-on*unexplained* ]]; }

# Only gen sdk knows what its own arguments do to the files, so with any of those the files are reviewed only on request.
reviews_files() {
  if [[ -n $head ]]; then return 1; fi
  fails_on_unexplained || { [[ -z $INPUT_SDK_ARGS ]] && is_on check "$INPUT_CHECK"; }
}

# report_changes ARGS... takes those of gen diff that name the two sides.
report_changes() {
  local bump
  if reviews_files; then
    set -- "$@" --patch "--out=${INPUT_OUT:-$(from_project out 2>/dev/null || echo sdk)}"
  elif fails_on_unexplained; then
    annotate warning "The checkout is not that of the pull request, so hand edits to the SDKs cannot be found."
  fi
  run_gen json "$INPUT_DIFF_ARGS" diff "$@" --format=json "--fail-on=$INPUT_FAIL_ON"
  log "$work/json.err"
  if ((code == 2)); then
    # A bad schema stops the check in the same words, and once is enough.
    cmp -s "$work/check.err" "$work/json.err" || trouble "The schema could not be compared with its base" "$work/json.err"
    return
  fi
  # Quotes inside a JSON string are escaped, so no schema text can pass for this key.
  bump=$(awk -F '"' '$2 == "bump" && $3 ~ /^:/ { print $4; exit }' "$work/json.out")
  set_output bump "$bump"
  if [[ $bump != none ]] || ((code == 1)) || grep --quiet --max-count=1 '^  "summary": "[1-9]' "$work/json.out"; then noteworthy=true; fi
  run_gen annotations "$INPUT_DIFF_ARGS" diff "$@" --format=github
  cat "$work/annotations.out"
  run_gen summary "$INPUT_DIFF_ARGS" diff "$@" --format=markdown "--max-size=$((max_summary - $(wc -c <"$report")))"
  cp "$work/summary.out" "$work/comment.out"
  if (($(cat "$report" "$work/comment.out" | wc -c) > comment_room)); then
    run_gen comment "$INPUT_DIFF_ARGS" diff "$@" --format=markdown "--max-size=$((comment_room - $(wc -c <"$report")))"
  fi
}

# from_project SETTING prints a setting of the project file, and fails if there is none.
from_project() {
  local config value
  config=$(grep --only-matching --max-count=1 -e '--config=[^[:cntrl:]]*' <<<"$INPUT_SDK_ARGS"$'\n'"$INPUT_DIFF_ARGS") || true
  value=$("$GEN" project "$1" ${config:+"$config"}) && [[ -n $value ]] && echo "$value"
}

# find_schema takes the project file's, and leaves any mistake in that file for gen to tell.
find_schema() {
  schema=${INPUT_SCHEMA:-$(from_project schema 2>"$work/project.err")} || true
  case $schema in
  "") annotate error "Give the input schema, or commit an sdkgen.yaml that names one."$'
'"$(cat "$work/project.err")" && exit 2 ;;
  -*) schema=./$schema ;;
  esac
}

touch "$report" "$work/summary.out" "$work/comment.out"
find_schema
# head is set if the pull request is not what is checked out.
if ! head=$(pull_request_head 2>"$work/head.err"); then
  trouble "The pull request could not be fetched" "$work/head.err"
else
  if is_on check "$INPUT_CHECK"; then check_drift; fi
  if is_on compare "$INPUT_COMPARE"; then compare_with_base; fi
fi
cat "$report" "$work/summary.out" >>"$GITHUB_STEP_SUMMARY"
if is_on comment "$INPUT_COMMENT" && [[ -n $PULL_REQUEST ]]; then
  cat "$work/comment.out" >>"$report"
  GH_TOKEN=$token keep_comment "$report" "$schema"$'
'"${INPUT_OUT:-sdk}"$'
'"${INPUT_LANGUAGE:-all}" "$noteworthy"
fi
exit "$status"
