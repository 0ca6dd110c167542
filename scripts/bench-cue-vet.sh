#!/usr/bin/env bash
# Times validate beside `cue vet` on the same schemas. Usage: bench-cue-vet.sh BINARY CUE [TREE]
# cue vet judges the shape of the masters alone: no cross-field rules, runners.yaml or changelog.
set -euo pipefail

binary=$1 cue=$2 tree=${3:-examples/repo}
runs=10
project=$tree layout=root
if [[ -d $tree/inferencex-e2e ]]; then
	project=$tree/inferencex-e2e layout=transitional
	grep -qs srt-recipe-dir "$project"/configs/*-master.yaml && layout=current
fi

measure() {
	local TIMEFORMAT="$1: %Rs for $runs runs"
	shift
	time for ((run = 0; run < runs; run++)); do "$@" >/dev/null; done
}

measure "klaud-policy validate" "$binary" validate --repo "$tree"
measure "cue vet              " "$cue" vet -c -t "layout=$layout" -d '#Master' schema/{layout,config}.cue "$project"/configs/*-master.yaml
