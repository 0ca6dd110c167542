package change

import (
	"cmp"
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/parallel"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// GatherTree applies the schemas to every config, runners.yaml and every changelog entry of a tree.
func GatherTree(ctx context.Context, t tree.Tree, p *policy.Policy) (Facts, error) {
	whole, err := project.OpenWhole(t, p)
	if err != nil {
		return Facts{}, err
	}
	facts := Facts{Input: newInput(whole), Head: whole}
	facts.Input.Problems, err = runAll(ctx, validationJobs(whole))
	return facts, err
}

type job func() ([]report.Problem, error)

func validationJobs(p *project.Project) []job {
	// A missing file only warns: a tree need not have every vendor's master.
	unreadable := func(category string, file project.File) job {
		return func() ([]report.Problem, error) {
			problems := source{project: p, category: category, file: file.Path}.syntax(file.Err)
			for i := range problems {
				problems[i].Advisory = file.Absent
			}
			return problems, nil
		}
	}
	jobs := []job{func() ([]report.Problem, error) { return repeatedKeys(p, anyConfig), nil }}
	if runners := p.ReadFile(p.RunnersPath()); runners.Err != nil {
		jobs = append(jobs, unreadable("config", runners))
	} else {
		jobs = append(jobs, func() ([]report.Problem, error) { return runnersProblems(p, runners, nil) })
	}
	for _, master := range p.Masters {
		jobs = append(jobs, unreadable("config", master.File))
	}
	for _, config := range p.Configs() {
		jobs = append(jobs, func() ([]report.Problem, error) { return configProblems(p, config.Copy()) })
	}

	changelog := p.ReadFile(p.ChangelogPath())
	if changelog.Err == nil {
		entries, failure := sectionsOf(changelog.Text, true)
		changelog.Err = failure
		for _, entry := range entries {
			jobs = append(jobs, func() ([]report.Problem, error) {
				problems, _, err := entryProblems(p, entry.Copy().Parse())
				return problems, err
			})
		}
	}
	return append(jobs, unreadable("changelog", changelog))
}

func runAll(ctx context.Context, jobs []job) ([]report.Problem, error) {
	found := make([][]report.Problem, len(jobs))
	errs := make([]error, len(jobs))
	parallel.Each(jobs, func(i int, run job) {
		if errs[i] = ctx.Err(); errs[i] == nil {
			found[i], errs[i] = run()
		}
	})
	return slices.Concat(found...), cmp.Or(errs...)
}
