package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// An installed binary carries its policy and schemas, so it must work far from any checkout.
func TestInstalledBinariesWorkOutsideTheCheckout(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the binary from scratch")
	}
	work := t.TempDir()
	origin, clone, unpacked := filepath.Join(work, "origin"), filepath.Join(work, "clone"), filepath.Join(work, "unpacked")
	shell := func(dir, script string, args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-ec", script, "sh"}, args...)...)
		// go install gets the flags of the archive's build, so that one build fills the cache for both.
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "CGO_ENABLED=0", "GOFLAGS=-trimpath", "GOBIN="+filepath.Join(work, "gobin"))
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", script, err, out)
		}
		return strings.TrimSpace(string(out))
	}

	shell("../..", `mkdir "$1"; cp -R go.mod go.sum README.md README_zh.md cmd docs engine examples internal policy schema scripts "$1"`, origin)
	shell(origin, `git init --quiet; git add --all
		git -c user.name=maintainer -c user.email=maintainer@example.com -c commit.gpgsign=false commit --quiet --message Copy
		git clone --quiet "file://$PWD" "$1"`, clone)
	commit := shell(clone, `git rev-parse --short=12 HEAD`)
	shell(clone, `go install ./cmd/klaud-policy; sh scripts/dist.sh ../dist "$1"`, runtime.GOOS+"/"+runtime.GOARCH)
	shell(filepath.Join(work, "dist"), `sha256sum -c SHA256SUMS || shasum -a 256 -c SHA256SUMS
		mkdir "$1"; tar -xzf klaud-policy_*"$2"_*.tar.gz -C "$1"; rm -rf ../origin ../clone`, unpacked, commit)

	for _, binary := range []string{filepath.Join(unpacked, "klaud-policy"), filepath.Join(work, "gobin", "klaud-policy")} {
		if version := shell(work, `"$1" --version`, binary); !strings.HasSuffix(version, commit) {
			t.Errorf("%s says %q, and was built from %s", binary, version, commit)
		}
		demo := shell(unpacked, `sh examples/demo.sh "$1"`, binary)
		for _, want := range []string{"=== check", "[changelog/tail]", "=== explain", "=== simulate", "validated"} {
			if !strings.Contains(demo, want) {
				t.Errorf("%s: the demo lacks %q:\n%s", binary, want, demo)
			}
		}
	}
}
