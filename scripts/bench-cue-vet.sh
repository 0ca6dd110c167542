#!/usr/bin/env bash
# Times validate beside `cue vet` on the same schemas. Usage: bench-cue-vet.sh BINARY CUE [TREE]
# cue vet judges the shape of the masters alone: no cross-field rules, runners.yaml or changelog.
set -euo pipefail

binary=$1 cue=$2 tree=${3:-examples/repo}
runs=10
project=$tree traits='newer_validator: false, recipe_paths: false, recipe_dirs: false'
if [[ -d $tree/inferencex-e2e ]]; then
	project=$tree/inferencex-e2e traits='newer_validator: true, recipe_paths: false, recipe_dirs: true'
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp schema/config.cue "$scratch"
printf 'package schema\nlayoutHas: {%s}\n' "$traits" >"$scratch/traits.cue"

measure() {
	local TIMEFORMAT="$1: %Rs for $runs runs"
	shift
	time for ((run = 0; run < runs; run++)); do "$@" >/dev/null; done
}

measure "klaud-policy validate" "$binary" validate --repo "$tree"
measure "cue vet              " "$cue" vet -c -d '#Master' "$scratch"/*.cue "$project"/configs/*-master.yaml
