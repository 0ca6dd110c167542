package verify

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

const (
	standInKey   = "dsr1-fp8-mi355x-sglang"
	standInImage = "example/engine:v2.0.0"
)

// subject is a candidate whose lifecycles are explored.
type subject struct {
	key, file, image string
	runners          []string
	// jobs holds the GPU jobs of each kind of run.
	jobs map[string][]simulate.Job
	// job names the one that the model follows. The default is the last, as in simulate.
	job string
	// labels are on the pull request, and jobLabels on every job besides its own.
	labels, jobLabels []string
	// config is nil for a stand-in.
	config *family.Family
}

// standIn is a config for when the repository has none. A key names its GPU type in third place.
func standIn(key string) subject {
	key = cmp.Or(key, standInKey)
	words := append(strings.Split(key, "-"), "", "", "")
	runner := "cluster:" + words[2] + "-lab"
	point := results.ExpectedPoint{Runner: runner, PointID: results.PointID{
		Setup:    results.Setup{Model: words[0], Precision: words[1], Framework: words[3], Prefill: results.Role{Workers: 1, TP: 8, PP: 1, PCP: 1}},
		Scenario: results.FixedSeqLen, ISL: 8192, OSL: 1024, Conc: 4,
	}}
	larger := point
	larger.Conc *= 2
	return subject{key: key, file: "configs/amd-master.yaml", image: standInImage, runners: []string{runner}, jobs: map[string][]simulate.Job{
		snapshot.Smoke: simulate.Jobs(results.Expected{Points: []results.ExpectedPoint{point}}, nil, nil),
		snapshot.Sweep: simulate.Jobs(results.Expected{Points: []results.ExpectedPoint{point, larger}}, nil, nil),
	}}
}

// subjectOf reads a config of the repository. Its new image is its present one with a longer tag.
func subjectOf(ctx context.Context, recipes *recipe.Loader, key string) (subject, error) {
	f, err := family.Open(recipes, []string{key})
	if err != nil {
		return subject{}, err
	}
	planned, err := matrix.Plan(ctx, recipes.Project, f.Keys)
	if err != nil {
		return subject{}, err
	}
	runners := map[string]bool{}
	for _, point := range planned.Points {
		runners[point.Runner] = true
	}
	image, _, _ := strings.Cut(f.Images[0], "@")
	s := subject{key: key, file: f.File, image: image + ".1", runners: slices.Sorted(maps.Keys(runners)), config: f}
	var needs []dashboard.Need
	for _, runner := range s.runners {
		needs = append(needs, dashboard.Need{Runner: runner})
	}
	s.jobs = map[string][]simulate.Job{
		snapshot.Smoke: simulate.Jobs(matrix.Expect(planned.Smoke()), needs, nil),
		snapshot.Sweep: simulate.Jobs(matrix.Expect(planned), needs, nil),
	}
	if len(s.jobs[snapshot.Smoke]) == 0 {
		return s, family.ErrUnfit
	}
	return s, nil
}

// followed returns the job that the model follows in a kind of run, and whether the subject has named it.
func (s subject) followed(kind string) (job simulate.Job, named bool) {
	jobs := s.jobs[kind]
	at := slices.IndexFunc(jobs, func(job simulate.Job) bool { return job.Name == s.job })
	if job = jobs[len(jobs)-1]; at >= 0 {
		job = jobs[at]
	}
	job.Labels = slices.Concat(job.Labels, s.jobLabels)
	return job, at >= 0
}

// hasSibling reports whether another job of the run comes from the same matrix as the followed one.
func (s subject) hasSibling(kind string) bool {
	job, _ := s.followed(kind)
	return slices.ContainsFunc(s.jobs[kind], func(other simulate.Job) bool { return other.Name != job.Name && other.Group() == job.Group() })
}

// gpus returns the GPUs of all the jobs of a kind of run.
func (s subject) gpus(kind string) (sum float64) {
	for _, job := range s.jobs[kind] {
		sum += float64(job.Size.GPUs)
	}
	return sum
}

func (s subject) candidate() *snapshot.Candidate {
	return &snapshot.Candidate{ID: "candidate", File: s.file, Keys: []string{s.key}, Image: s.image, Runners: s.runners}
}
