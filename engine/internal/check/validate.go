package check

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
)

// Validate applies the schemas to every config, runners.yaml and every changelog entry of a tree.
func Validate(ctx context.Context, t tree.Tree, p *policy.Policy) ([]report.Finding, error) {
	whole, err := project.OpenWhole(t, p)
	if err != nil {
		return nil, err
	}
	problems, err := runAll(ctx, validationJobs(whole))
	if err != nil || len(problems) == 0 {
		return nil, err
	}
	input := newInput(whole)
	input.Problems = problems
	findings, err := p.Findings(ctx, input, "changelog", "config")
	return locate(findings, whole), err
}

type job func() ([]Problem, error)

func validationJobs(p *project.Project) []job {
	// A missing file only warns: a tree need not have every vendor's master.
	unreadable := func(category string, file project.File) job {
		return func() ([]Problem, error) {
			problems := source{project: p, category: category, file: file.Path}.syntax(file.Err)
			for i := range problems {
				problems[i].Advisory = file.Absent
			}
			return problems, nil
		}
	}
	jobs := []job{func() ([]Problem, error) { return repeatedKeys(p, anyConfig), nil }}
	if runners := p.ReadFile(p.Path(p.Settings.Runners)); runners.Err != nil {
		jobs = append(jobs, unreadable("config", runners))
	} else {
		jobs = append(jobs, func() ([]Problem, error) { return runnersProblems(p, runners) })
	}
	for _, master := range p.Masters {
		jobs = append(jobs, unreadable("config", master.File))
	}
	for _, config := range p.Configs() {
		jobs = append(jobs, func() ([]Problem, error) { return configProblems(p, config) })
	}

	changelog := p.ReadFile(p.ChangelogPath())
	if changelog.Err == nil {
		entries, failure := sectionsOf(changelog.Text, true)
		changelog.Err = failure
		for _, entry := range entries {
			jobs = append(jobs, func() ([]Problem, error) {
				problems, _, err := entryProblems(p, entry.Parse())
				return problems, err
			})
		}
	}
	return append(jobs, unreadable("changelog", changelog))
}

func runAll(ctx context.Context, jobs []job) ([]Problem, error) {
	found := make([][]Problem, len(jobs))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, run := range jobs {
		workers.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				found[i], err = run()
			}
			return err
		})
	}
	err := workers.Wait()
	return slices.Concat(found...), err
}
