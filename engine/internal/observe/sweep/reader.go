// Package sweep finds a pull request's sweeps, sets their results beside the baseline, and tells
// for which commits they are still valid. The live check and the lifecycle both read sweeps through it.
package sweep

import (
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Reader reads the sweeps of one repository under one policy. It is not safe for concurrent use.
type Reader struct {
	*client.Connection
	Policy    *policy.Policy
	Index     *family.Index
	Dashboard *dashboard.Client
	settings  settings
	names     results.Names
	// sealed holds each commit and hash whose seal has been seen. Nobody can remove one.
	sealed map[[2]string]bool
}

type settings struct {
	Lifecycle lifecycle.Settings `json:"lifecycle"`
	Sweeps    struct {
		ForkWorkflow string `json:"fork_workflow"`
		ForkTitle    string `json:"fork_title"`
	} `json:"sweeps"`
}

// NewReader returns a Reader. It sends nothing.
func NewReader(c *client.Connection, p *policy.Policy, published dashboard.Config) (*Reader, error) {
	r := &Reader{Connection: c, Policy: p, Index: family.NewIndex(c.Repo, p), sealed: map[[2]string]bool{}}
	board, err := dashboard.LoadSettings(p)
	if err := errors.Join(err, p.Setting("", &r.settings)); err != nil {
		return nil, err
	}
	r.names = board.Names
	r.Dashboard, err = dashboard.New(published, board)
	return r, err
}
