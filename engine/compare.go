package engine

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// CompareOptions are the options of Compare.
type CompareOptions struct {
	Workspace
	// Baseline and Results name files of dashboard or artifact rows, as JSON or
	// in an artifact's zip. Where rows repeat, the later file counts.
	Baseline, Results []string
	// Floors names a thresholds.yaml to use in place of the repository's.
	Floors string
}

// Compare runs the regression gate on files. As text or Markdown, its report
// starts with a table of each curve.
func Compare(ctx context.Context, options CompareOptions) (Report, error) {
	if len(options.Baseline) == 0 || len(options.Results) == 0 {
		return Report{}, usagef("compare needs --baseline FILE and --results FILE")
	}
	p, err := options.localPolicy()
	if err != nil {
		return Report{}, err
	}
	var in results.Inputs
	var errs [4]error
	in.Names, errs[0] = p.ResultNames()
	in.Floors, errs[1] = options.floors(p)
	in.Baseline, errs[2] = results.ReadBaselineFiles(options.Baseline)
	in.Measured, errs[3] = results.ReadFiles(options.Results)
	if err := errors.Join(errs[:]...); err != nil {
		return Report{}, err
	}
	if err := in.Measured.CheckReadable(); err != nil {
		return Report{}, fmt.Errorf("no row of the results can be read; %w", err)
	}
	if in.Measured.Empty() {
		return Report{}, errors.New("the results hold no benchmark or eval row")
	}
	compared := results.Compare(in)
	findings, err := decide.Results(ctx, p, compared)
	if err != nil {
		return Report{}, err
	}
	r := newReport(findings, p)
	r.results = compared
	return r, nil
}

func (o CompareOptions) floors(p *policy.Policy) (*results.Floors, error) {
	if o.Floors == "" {
		return o.repositoryFloors(p)
	}
	src, err := textfile.Read(o.Floors)
	if err != nil {
		return nil, err
	}
	return project.ReadFloors(p, o.Floors, src)
}

// repositoryFloors is nil outside a repository, where the settings' floors apply.
func (o CompareOptions) repositoryFloors(p *policy.Policy) (floors *results.Floors, err error) {
	repository, err := project.Open(tree.Dir(o.root()), p)
	if err == nil {
		floors, err = repository.Floors()
	}
	if errors.Is(err, project.ErrNoProject) {
		err = nil
	}
	return floors, err
}

// writeDeltas writes the tables of a report that compared results, in the formats that people read.
func (r Report) writeDeltas(w io.Writer, output Output) (err error) {
	if len(r.results.Points)+len(r.results.Evals) == 0 {
		return nil
	}
	switch lang := output.style().Lang; output.Format {
	case "", "text":
		_, err = io.WriteString(w, pulltext.Deltas(r.policy.Texts(), lang, r.results))
	case "markdown":
		_, err = io.WriteString(w, pulltext.MarkdownDeltas(r.policy.Texts(), lang, r.results))
	}
	return err
}
