#!/bin/sh
# Builds a static archive for each platform, and their checksums. Usage: dist.sh DIR [OS/ARCH...]
set -eu

mkdir -p "$1"
out=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
cd "$(dirname "$0")/.."
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -R README.md README_zh.md docs examples "$stage"
rm -f "$out"/klaud-policy_*.tar.gz
for platform; do
	os=${platform%/*} arch=${platform#*/}
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -buildvcs=auto -ldflags '-s -w' -o "$stage/klaud-policy" ./cmd/klaud-policy
	# The archive takes its version from the binary, so the two cannot disagree.
	version=$(go version -m "$stage/klaud-policy" | awk '$1 == "mod" { gsub(/[()]/, "", $3); print $3 }')
	tar -czf "$out/klaud-policy_${version}_${os}_$arch.tar.gz" -C "$stage" klaud-policy README.md README_zh.md docs examples
done

cd "$out"
if command -v sha256sum >/dev/null; then sum=sha256sum; else sum='shasum -a 256'; fi
$sum klaud-policy_*.tar.gz >SHA256SUMS
cat SHA256SUMS
