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
  local args=("$@" "--language=$INPUT_LANGUAGE")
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
  run_gen check "$INPUT_SDK_ARGS" sdk "$schema" --check "--out=$INPUT_OUT"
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
  local base path
  if [[ -z $INPUT_BASE$GITHUB_BASE_REF ]]; then
    echo "This is not a pull request and no base is given, so nothing is compared."
  elif ! base=$(find_base 2>"$work/base.err"); then
    trouble "The base could not be fetched" "$work/base.err"
  elif ! path=$(tracked_path "$schema" 2>"$work/base.err"); then
    trouble "The schema is not in git, so it has no base to compare with" "$work/base.err"
  elif [[ -z $(git ls-tree --full-tree "$base" -- "$path") ]]; then
    printf 'The schema is new, so there is nothing to compare it with.\n\n' | tee -a "$report"
  else
    report_changes "$(git rev-parse --short=12 "$base"):$path"
  fi
}

report_changes() {
  local bump
  run_gen json "$INPUT_DIFF_ARGS" diff "$1" "$schema" --format=json "--fail-on=$INPUT_FAIL_ON"
  log "$work/json.err"
  if ((code == 2)); then
    # A bad schema stops the check in the same words, and once is enough.
    cmp -s "$work/check.err" "$work/json.err" || trouble "The schema could not be compared with its base" "$work/json.err"
    return
  fi
  # Quotes inside a JSON string are escaped, so no schema text can pass for this key.
  bump=$(awk -F '"' '$2 == "bump" && $3 ~ /^:/ { print $4; exit }' "$work/json.out")
  set_output bump "$bump"
  if [[ $bump != none ]] || ((code == 1)); then noteworthy=true; fi
  run_gen annotations "$INPUT_DIFF_ARGS" diff "$1" "$schema" --format=github
  cat "$work/annotations.out"
  run_gen markdown "$INPUT_DIFF_ARGS" diff "$1" "$schema" --format=markdown
  cat "$work/markdown.out" >>"$report"
}

# GitHub does not enforce a required input.
case $INPUT_SCHEMA in
"") annotate error "The input schema is required." && exit 2 ;;
-*) schema=./$INPUT_SCHEMA ;;
*) schema=$INPUT_SCHEMA ;;
esac

: >"$report"
if is_on check "$INPUT_CHECK"; then check_drift; fi
if is_on compare "$INPUT_COMPARE"; then compare_with_base; fi
cat "$report" >>"$GITHUB_STEP_SUMMARY"
if is_on comment "$INPUT_COMMENT" && [[ -n $PULL_REQUEST ]]; then
  GH_TOKEN=$token keep_comment "$report" "$schema"$'\n'"$INPUT_OUT"$'\n'"$INPUT_LANGUAGE" "$noteworthy"
fi
exit "$status"
