#!/usr/bin/env bash
# Puts into DIR the binary that was released for the action's own commit. Usage: fetch-release.sh DIR
# If there is none that it can verify, it says why, leaves DIR alone and exits with 1.
set -euo pipefail

dir=$1
give_up() {
	echo "$1"
	exit 1
}

# A vendored copy may have been edited, and the runner may describe an earlier action in its place.
if [[ -z $ACTION_REPOSITORY || -z $ACTION_REF || $GITHUB_ACTION_PATH/ == "$GITHUB_WORKSPACE"/* ]]; then
	give_up "This copy of klaud-policy is part of the repository, so it has no release."
fi
case $RUNNER_OS/$RUNNER_ARCH in
Linux/X64) platform=linux_amd64 ;;
Linux/ARM64) platform=linux_arm64 ;;
macOS/X64) platform=darwin_amd64 ;;
macOS/ARM64) platform=darwin_arm64 ;;
*) give_up "Releases have no archive for $RUNNER_OS on $RUNNER_ARCH." ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
home=$GITHUB_SERVER_URL/$ACTION_REPOSITORY

# Asking git, and not the API, costs none of the workflow's API calls.
refs=$(GIT_TERMINAL_PROMPT=0 git -C "$scratch" -c http.lowSpeedLimit=1 -c http.lowSpeedTime=20 ls-remote --tags "$home") ||
	give_up "The tags of $ACTION_REPOSITORY cannot be read without a token."
# An annotated tag gives its commit on a second line, which ends in ^{}.
tags=$(awk -v ref="$ACTION_REF" '
	{ sub("^refs/tags/", "", $2); sub(/\^\{\}$/, "", $2); commit[$2] = $1 "" }
	END {
		if (ref in commit) ref = commit[ref]
		for (tag in commit) if (commit[tag] == tolower(ref) && tag ~ /^v[0-9]+\.[0-9]+\.[0-9]+[0-9A-Za-z.-]*$/) print tag
	}' <<<"$refs" | sort)

download() {
	curl --fail --silent --show-error --location --retry 2 --connect-timeout 10 --max-time 120 \
		--output "$scratch/$2" "$home/releases/download/$1/$2"
}
if command -v sha256sum >/dev/null; then sum=(sha256sum); else sum=(shasum -a 256); fi

for tag in $tags; do
	download "$tag" SHA256SUMS || continue
	read -r listed archive < <(grep -E "^[0-9a-f]{64}  klaud-policy_[0-9A-Za-z.+-]+_$platform\.tar\.gz$" "$scratch/SHA256SUMS") || continue
	download "$tag" "$archive" || continue
	actual=$("${sum[@]}" <"$scratch/$archive")
	actual=${actual%% *}
	for expected in "$listed" "$(tr A-F a-f <<<"${ARCHIVE_SHA256:-$listed}")"; do
		[[ $actual == "$expected" ]] || give_up "::warning::$archive is not used: its checksum is $actual, and should be $expected."
	done
	tar -xzf "$scratch/$archive" -C "$scratch" klaud-policy
	"$scratch/klaud-policy" --version || give_up "::warning::$archive is not used: its binary does not run here."
	mkdir -p "$dir"
	mv "$scratch/klaud-policy" "$dir/"
	exit 0
done
give_up "$ACTION_REPOSITORY has no release archive of $ACTION_REF for $platform."
