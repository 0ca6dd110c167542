#!/usr/bin/env bash
# Times whole commands beside `cue vet`, and beside conftest if that is on PATH.
# Usage: bench-commands.sh BINARY CUE [TREE]
set -euo pipefail

binary=$(realpath "$1") cue=$(realpath "$2") tree=${3:-examples/repo}
runs=20
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch"/{repo,schema,overlay,conftest}
tar -C "$tree" --exclude=.git --exclude=.klaud-policy -c . | tar -C "$scratch/repo" -x
cp schema/config.cue "$scratch/schema"
cd "$scratch/repo"

project=. traits='newer_validator: false, recipe_paths: false, recipe_dirs: false'
if [[ -d inferencex-e2e ]]; then
	project=inferencex-e2e traits='newer_validator: true, recipe_paths: false, recipe_dirs: true'
fi
printf 'package schema\nlayoutHas: {%s}\n' "$traits" >../schema/traits.cue
masters=("$project"/configs/*-master.yaml)

# The change is an image bump of the first config, with its changelog entry.
commit() { git add -A && git -c user.name=bench -c user.email=bench@example.com commit -qm "$1"; }
git init -q -b main && commit Start && git checkout -qb bump
key=$(sed -n '/^[a-z]/{s/:.*//p;q;}' "${masters[0]}")
image=$(sed -n '/^  image: /{s/^  image: //p;q;}' "${masters[0]}" | tr -d "\"'")
"$binary" bump "$key" --image "${image%@*}-next" --base main >/dev/null && commit Bump

# Both tools get the same rule.
printf 'package schema\n\n#Config: owner?: string\n' >../overlay/owner.cue
printf 'package klaud.rules.team.pinned\n\nfindings contains "pin it" if endswith(input.configs[_].head.image, ":latest")\n' >../overlay/pinned.rego
printf 'package main\n\nwarn contains "pin it" if endswith(input[_].image, ":latest")\n' >../conftest/pinned.rego

measure() {
	local name=$1 seconds TIMEFORMAT=%R
	shift
	"$@" >/dev/null # A command that fails ends the script here.
	seconds=$({ time for ((run = 0; run < runs; run++)); do "$@" >/dev/null 2>&1; done; } 2>&1)
	printf '%-40s %5d ms\n' "$name" $((10#${seconds//[.,]/} / runs))
}

measure "check" "$binary" check --base main --head bump
measure "check, with a rule and a field added" "$binary" check --base main --head bump --policy ../overlay
if command -v conftest >/dev/null; then
	measure "conftest, with that rule alone" conftest test --policy ../conftest "${masters[@]}"
else
	echo "conftest is not on PATH, so it is not measured"
fi
measure "validate" "$binary" validate
measure "cue vet, on the masters alone" "$cue" vet -c -d '#Master' ../schema/*.cue "${masters[@]}"
