package client

import (
	"errors"
	"os/exec"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
)

func TestFetchSaysThatOriginIsAnotherRepository(t *testing.T) {
	clone, origin := t.TempDir(), t.TempDir()
	for _, dir := range []string{clone, origin} {
		testkit.NoError(t, exec.CommandContext(t.Context(), "git", "init", "--quiet", dir).Run())
	}
	c := Connection{Repo: testkit.Must(gitrepo.Open(t.Context(), clone)), Remote: gitrepo.Remote{URL: origin}}
	defer c.Repo.Close()

	err := c.Fetch(t.Context(), strings.Repeat("ab", 20))
	if !errors.Is(err, githubapi.ErrUnobserved) || !strings.Contains(err.Error(), "abababababab, but this clone's origin does not have it") {
		t.Errorf("got %v", err)
	}
}
