#!/bin/sh
# Installs the pinned zizmor into bin/tools/zizmor, where `make lint` finds it.
set -eu

version=1.23.1
prefix=$(cd "$(dirname "$0")/.." && pwd)/bin/tools/zizmor

if [ "$("$prefix/bin/zizmor" --version 2>/dev/null)" = "zizmor $version" ]; then
	exit 0
fi
rm -rf "$prefix"
if command -v micromamba >/dev/null; then
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "zizmor=$version"
else
	# zizmor's own authors publish this package.
	python3 -m venv "$prefix"
	"$prefix/bin/pip" install --quiet "zizmor==$version"
fi
