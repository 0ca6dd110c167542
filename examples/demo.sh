#!/bin/sh
# Shows klaud-policy on examples/repo, with no token and no network. Usage: demo.sh BINARY
set -eu

binary=$1
examples=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git_in_scratch() {
	git -C "$scratch" -c user.name=contributor -c user.email=contributor@example.com -c commit.gpgsign=false "$@"
}

# show TITLE STATUS ARGS... runs the binary, and fails unless it exits with STATUS.
show() {
	printf '\n=== %s\n\n' "$1"
	expected=$2 status=0
	shift 2
	"$binary" "$@" || status=$?
	[ "$status" -eq "$expected" ] || { echo "demo: exit status $status, expected $expected" >&2 && exit 1; }
}

cp -R "$examples/repo/." "$scratch"
git_in_scratch init --quiet --initial-branch=main
git_in_scratch add --all
git_in_scratch commit --quiet --no-verify --message "Add the configs"
for pull in good bad; do
	git_in_scratch switch --quiet --create $pull main
	git_in_scratch apply --index - <"$examples/pulls/$pull.patch"
	git_in_scratch commit --quiet --no-verify --message "Apply $pull.patch"
done

show "check: a good pull request" 0 check --repo "$scratch" --head good --event "$examples/pulls/good.json"
show "check: a bad pull request" 1 check --repo "$scratch" --head bad --event "$examples/pulls/bad.json"
show "explain: why a failed smoke run gets a repair" 0 explain "$examples/snapshots/out-of-memory.yaml"
show "simulate: an image bump that runs out of memory once" 0 simulate "$examples/scenarios/out-of-memory.yaml" --repo "$examples/repo"
show "simulate: a week of planning, with a bad release and a bad node" 0 simulate "$examples/fleets/week.yaml" --repo "$examples/repo"
