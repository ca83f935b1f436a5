# shellcheck shell=bash
# Speaks to GitHub: the log, annotations, outputs and the comment.

# GitHub takes 1 MiB in a step's summary, and 65,536 characters in a comment, which also holds our marker.
# Counting bytes keeps within both.
# shellcheck disable=SC2034 # report.sh reads them
readonly max_summary=1048576 comment_room=65400

set_output() { echo "$1=$2" >>"$GITHUB_OUTPUT"; }

# log FILE... prints text that may quote a schema, which must not be taken for workflow commands.
log() {
  local resume
  resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  echo "::stop-commands::$resume"
  cat "$@"
  echo "::$resume::"
}

escape() {
  local text=${1//'%'/%25}
  text=${text//$'\r'/%0D}
  printf '%s' "${text//$'\n'/%0A}"
}

# annotate LEVEL MESSAGE [FILE]
annotate() {
  local file
  file=$(escape "${3-}")
  file=${file#./}
  file=${file//:/%3A}
  echo "::$1${file:+ file=${file//,/%2C}}::$(escape "$2")"
}

# code_block makes its input inert in Markdown. Unlike a fence, an indent cannot be closed from inside.
code_block() { tr -d '\r' | awk '{ print "    " substr($0, 1, 1000) } END { print "" }'; }

# keep_comment REPORT SUBJECT START updates the comment on a subject, or starts one if START is true.
# Failing to is no reason to fail the job: the token of a fork's pull request cannot write.
keep_comment() {
  local marker body=$1.comment
  marker="<!-- sdkgen-action $(git hash-object --stdin <<<"$2") -->"
  { echo "$marker" && cat "$1"; } >"$body"
  if ! post_comment "$marker" "$body" "$3" 2>"$body.err"; then
    annotate warning "The report is only in the job summary, since the comment could not be written. That takes \
the permission 'pull-requests: write', which a pull request from a fork never has."$'\n'"$(cat "$body.err")"
  fi
}

post_comment() {
  local marker=$1 body=$2 start=$3 issues=repos/$GITHUB_REPOSITORY/issues author ids
  export GH_HOST=${GITHUB_SERVER_URL#*://} GH_ENTERPRISE_TOKEN=$GH_TOKEN
  # Anyone can paste the marker, so the author counts too. The token of a job or an app has no user.
  author=$(gh api user --jq .login 2>/dev/null) || author=""
  ids=$(MARKER=$marker AUTHOR=$author gh api --paginate "$issues/$PULL_REQUEST/comments?per_page=100" --jq '
    .[] | select(.body | startswith(env.MARKER))
        | select(if env.AUTHOR == "" then .user.type == "Bot" else .user.login == env.AUTHOR end) | .id') || return
  if [[ -n $ids ]]; then
    gh api --silent --method PATCH "$issues/comments/${ids%%$'\n'*}" --field "body=@$body"
  elif [[ $start == true ]]; then
    gh api --silent --method POST "$issues/$PULL_REQUEST/comments" --field "body=@$body"
  fi
}
