package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/plan"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// PlanOptions are the options of Plan.
type PlanOptions struct {
	Workspace
	GitHub GitHub
	// Catalog is a TSV file of images and dates to use in place of the registries.
	Catalog string
	// Save is a file that receives the fleet snapshot, for Explain and PolicyReplay.
	Save string
	// Apply opens the picks; without it nothing is written to GitHub.
	Apply bool
}

// Plan says of every family why it is picked or skipped. One pick's failure does not stop the
// others: the Result then comes with the errors, joined.
func Plan(ctx context.Context, options PlanOptions) (Result, error) {
	if err := requireDir("--save", filepath.Dir(options.Save)); err != nil {
		return nil, err
	}
	b, err := options.openBot(ctx, options.GitHub, options.Apply)
	if err != nil {
		return nil, err
	}
	defer b.close()
	if options.Catalog != "" {
		if b.Observer.Registry, err = imageSource(options.Catalog); err != nil {
			return nil, err
		}
	}
	parent, _ := strconv.ParseInt(os.Getenv("GITHUB_RUN_ID"), 10, 64) // Outside a workflow there is none.
	made, err := plan.Run(ctx, b.Bot, plan.Options{Base: b.defaultBranch, Parent: parent, Progress: options.progress()})
	if err != nil && (!made.Applied || len(made.Plan.Picks) == 0) {
		return nil, err
	}
	if options.Save != "" {
		err = errors.Join(err, fleet.Save(options.Save, made.Snapshot, made.Plan))
	}
	return planned{made.Plan, made.Applied, made.Busy}.result(b.Observer.Policy), errors.Join(err, made.Failures())
}

// explainFleet plans again from a saved fleet snapshot.
func explainFleet(ctx context.Context, p *policy.Policy, name string, src []byte) (Result, error) {
	saved, err := fleet.Read(p, name, src)
	if err != nil {
		return nil, err
	}
	made, err := plan.Saved(ctx, p, saved.Snapshot)
	if err != nil {
		return nil, err
	}
	return planned{Plan: made}.result(p), nil
}

// planned is a plan, and whether its picks were to be opened.
type planned struct {
	fleet.Plan
	Applied bool `json:"applied"`
	// Busy is true when another plan held the lease, so that this one was a dry run after all.
	Busy bool `json:"busy,omitempty"`
}

func (made planned) result(p *policy.Policy) Result {
	return result{value: made, text: func(w io.Writer, style render.Style) error {
		err := render.Plan(w, made.Plan, p.Texts(), style)
		switch {
		case err != nil:
		case made.Busy:
			_, err = fmt.Fprintln(w, p.Text("plan.busy", nil).In(style.Lang))
		case !made.Applied && len(made.Picks) > 0:
			_, err = fmt.Fprintln(w, p.Text("plan.dry-run", nil).In(style.Lang))
		}
		return err
	}}
}
