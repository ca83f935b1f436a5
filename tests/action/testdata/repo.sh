#!/bin/sh
# Plays the parts of a contributor and of actions/checkout.
#
#   repo.sh commit BRANCH [RESOURCE...]   commits a schema with those resources, and its SDK, to $WORK/origin
#   repo.sh checkout [REF]                clones one commit into $WORK/job; by default, the merge of pr into main
set -eu
git init --quiet "$WORK/origin"
cd "$WORK/origin"
case $1 in
commit)
  git switch --quiet "$2" 2>/dev/null || git switch --quiet --create "$2"
  shift 2
  if [ $# -gt 0 ]; then
    mkdir -p provider
    { printf '{"name": "pets", "resources": {\n' && printf '"pets:index:%s": {},\n' "$@" | sed '$s/,$/}}/'; } >provider/schema.json
    gen sdk provider/schema.json --language nodejs
  fi
  git add --all
  git commit --quiet --allow-empty --message "commit $(git rev-list --all --count)"
  ;;
checkout)
  if [ $# -eq 1 ]; then
    git switch --quiet --detach main
    git merge --quiet --no-ff --no-edit pr
    git update-ref refs/pull/7/merge HEAD
  fi
  mkdir -p "$WORK/job"
  cd "$WORK/job"
  find . -mindepth 1 -delete
  git init --quiet
  git remote add origin "file://$WORK/origin"
  git fetch --quiet --no-tags --depth=1 origin "${2-refs/pull/7/merge}"
  git checkout --quiet --detach FETCH_HEAD
  ;;
esac
