package sweep

import (
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

func TestAMissingFieldDoesNotDisownARun(t *testing.T) {
	type change func(*githubapi.Pull, *githubapi.Run)
	for name, c := range map[string]struct {
		change change
		want   bool
	}{
		"no repository":        {func(_ *githubapi.Pull, r *githubapi.Run) { r.Head.Repository = "" }, true},
		"a deleted fork":       {func(p *githubapi.Pull, _ *githubapi.Run) { p.Head.Repository = "" }, true},
		"an earlier head":      {func(_ *githubapi.Pull, r *githubapi.Run) { r.Head.Repository, r.Head.SHA, r.Pulls = "", "b", []int{1} }, true},
		"no time":              {func(_ *githubapi.Pull, r *githubapi.Run) { r.CreatedAt = time.Time{} }, true},
		"another deleted fork": {func(_ *githubapi.Pull, r *githubapi.Run) { r.Head.Repository, r.Head.SHA = "", "b" }, false},
		"another fork":         {func(_ *githubapi.Pull, r *githubapi.Run) { r.Head.Repository = "other/r" }, false},
		"an earlier pull's":    {func(_ *githubapi.Pull, r *githubapi.Run) { r.CreatedAt = time.Unix(1, 0) }, false},
	} {
		head := githubapi.Tip{Repository: "o/r", Branch: "topic", SHA: "a"}
		pull := githubapi.Pull{Number: 1, Open: true, Head: head, CreatedAt: time.Unix(2, 0)}
		run := githubapi.Run{Event: "pull_request", Head: head, CreatedAt: time.Unix(3, 0)}
		c.change(&pull, &run)
		testkit.Equal(t, name, startedBy(pull, run), c.want)
	}
}
