package simulate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// failOthers has other candidates fail as the first failed job is about to, enough of them to make its cause a shared one.
func (w *world) failOthers(ctx context.Context, jobs []githubsim.Job) error {
	at := slices.IndexFunc(jobs, func(job githubsim.Job) bool { return job.Conclusion == "failure" })
	if at < 0 {
		return nil
	}
	var settings lifecycle.Settings
	var candidates int
	cause, err := w.causeOf(ctx, jobs[at].Log)
	if err := cmp.Or(err, w.Policy.Setting("lifecycle", &settings), w.Policy.Setting("shared_causes.candidates", &candidates)); err != nil {
		return err
	}
	bot := w.github.As(settings.Bot)
	for i := range candidates - 1 {
		branch := fmt.Sprintf("%sother-%d", settings.Branches.Candidate, i)
		pulls := w.github.State().Pulls
		if i+1 >= len(pulls) {
			bot.Push(githubsim.Commit{Branch: branch, Files: map[string]string{"NOTES.txt": branch}})
			bot.Open(githubapi.NewPull{Title: "Another candidate", Head: branch, Draft: true})
			pulls = w.github.State().Pulls
		}
		now := w.github.Now()
		job := githubapi.Job{ID: now.Unix(), Attempt: 1, Labels: jobs[at].Labels, Runner: fmt.Sprintf("other_%d", i), CompletedAt: now}
		kept, err := observe.FailureRecord(job, snapshot.Failure{Class: cause.Class, Signature: cause.Signature, Confident: &cause.Confident})
		if err != nil {
			return err
		}
		bot.Comment(pulls[i+1].Number, kept)
	}
	w.note(cluster, "shared", fmt.Sprintf("%d other candidates fail in the same way", candidates-1))
	return nil
}

func (w *world) causeOf(ctx context.Context, log string) (classify.Cause, error) {
	signatures, err := classify.Load(w.Policy)
	if err != nil {
		return classify.Cause{}, err
	}
	matches, err := signatures.Scan(ctx, classify.JobLog, "", strings.NewReader(log))
	if err != nil {
		return classify.Cause{}, err
	}
	return classify.Pick(ctx, w.Policy, matches)
}
