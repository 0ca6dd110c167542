package gitrepo

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Remote is a repository to fetch from or push to.
type Remote struct {
	URL string
	// Token travels in the environment, never in arguments, and follows no redirect.
	Token string
}

// ErrLeaseLost is returned by Push when the remote ref is not where it was expected.
var ErrLeaseLost = errors.New("the remote ref has moved")

// ErrPushRefused is returned by Push when the remote declined the update.
var ErrPushRefused = errors.New("the remote refused the push")

// Fetch downloads commits or refspecs. A shallow clone is deepened, so that merge bases exist.
func (r *Repo) Fetch(ctx context.Context, remote Remote, refspecs ...string) error {
	args := []string{"fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-maintenance"}
	if r.Shallow() {
		args = append(args, "--unshallow")
	}
	_, err := r.talkTo(ctx, remote, append(append(args, "--end-of-options", remote.URL), refspecs...)...)
	// The object reader remembers where a shallow history ended.
	r.Close()
	return err
}

// Shallow tells whether the repository's history is cut short.
func (r *Repo) Shallow() bool {
	_, err := os.Stat(filepath.Join(r.gitDir, "shallow"))
	return err == nil
}

// Push moves a remote ref to commit only if it is at expected. An empty expected means that
// the ref must not exist; an empty commit deletes it.
func (r *Repo) Push(ctx context.Context, remote Remote, ref, commit, expected string) error {
	out, err := r.talkTo(ctx, remote, "push", "--porcelain", "--no-verify", "--force-with-lease="+ref+":"+expected,
		"--end-of-options", remote.URL, commit+":"+ref)
	switch {
	case err == nil:
		return nil
	case strings.Contains(out, "(stale info)"), strings.Contains(err.Error()+out, "cannot lock ref"):
		return fmt.Errorf("%s: %w", ref, ErrLeaseLost)
	case strings.Contains(out, "rejected]"), strings.Contains(err.Error(), "error: 403"):
		return fmt.Errorf("%s: %w: %s %w", ref, ErrPushRefused, out, err)
	}
	return err
}

func (r *Repo) talkTo(ctx context.Context, remote Remote, args ...string) (string, error) {
	cmd := r.command(ctx, args...)
	if remote.Token == "" || !strings.HasPrefix(remote.URL, "http") {
		return run(cmd)
	}
	header := "http." + remote.URL + ".extraheader"
	credentials := base64.StdEncoding.EncodeToString([]byte("x-access-token:" + remote.Token))
	count, _ := strconv.Atoi(os.Getenv("GIT_CONFIG_COUNT"))
	// The empty value drops a header that actions/checkout left in the repository's config.
	for _, setting := range [][2]string{{header, ""}, {header, "Authorization: Basic " + credentials}, {"http.followRedirects", "false"}} {
		cmd.Env = append(cmd.Env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", count, setting[0]), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", count, setting[1]))
		count++
	}
	cmd.Env = append(cmd.Env, "GIT_CONFIG_COUNT="+strconv.Itoa(count))
	return run(cmd)
}
