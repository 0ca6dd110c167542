package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/notify"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// NotifyOptions are the options of Notify.
type NotifyOptions struct {
	Workspace
	GitHub GitHub
	// Pull is the pull request's number. Without it, Event says which pull request is meant.
	Pull int
	// Event is a webhook payload; in GitHub Actions it defaults to the workflow's own.
	Event string
	// Apply carries out the effects; without it nothing is written.
	Apply bool
}

// Notify posts the comments, sets the labels and requests the reviews that the base branch's notices
// ask for. An effect that is refused does not stop the others: the Result then comes with an error.
func Notify(ctx context.Context, options NotifyOptions) (Result, error) {
	outcome, err := options.run(ctx)
	if errors.Is(err, pullstate.ErrNoPull) {
		fmt.Fprintf(options.progress(), "nothing to do: %v\n", err)
		outcome, err = notify.Outcome{Effects: []notice.Write{}, Settled: []notice.Effect{}, Policy: policy.Builtin()}, nil
	}
	if err != nil && len(outcome.Effects) == 0 {
		return nil, err
	}
	text := func(w io.Writer, style render.Style) error {
		return printNotified(w, outcome, options.Apply, style.Lang)
	}
	return result{value: outcome, text: text}, errors.Join(err, outcome.Err())
}

func (o NotifyOptions) run(ctx context.Context) (notify.Outcome, error) {
	if o.Pull == 0 && o.Event == "" && os.Getenv("GITHUB_EVENT_PATH") == "" {
		return notify.Outcome{}, usagef("notify needs --pr N or --event FILE")
	}
	subject, err := CheckOptions{Pull: o.Pull, Event: o.Event}.subject()
	if err != nil {
		return notify.Outcome{}, err
	}
	if subject.Group != nil {
		return notify.Outcome{}, pullstate.ErrNoPull
	}
	c, config, err := o.GitHub.connect(ctx, o.dir())
	if err != nil {
		return notify.Outcome{}, err
	}
	defer c.Repo.Close()
	notifier := notify.Notifier{
		Checker: pullcheck.Checker{Connection: c, Dashboard: dashboard.Config{}.WithEnv(os.Getenv), PolicyFor: o.policyFor}, Config: config,
	}
	if o.Apply {
		if notifier.Writer, err = githubapi.NewWriter(config); err != nil {
			return notify.Outcome{}, usagef("--apply: %w", err)
		}
	}
	return notifier.Run(ctx, subject)
}

func printNotified(w io.Writer, outcome notify.Outcome, apply bool, lang i18n.Lang) error {
	var out strings.Builder
	texts := outcome.Policy.Texts()
	for _, write := range outcome.Effects {
		fmt.Fprintln(&out, strings.Join(render.Effect(write, texts, lang), "\n"))
	}
	applied := len(slices.DeleteFunc(slices.Clone(outcome.Effects), func(write notice.Write) bool { return !write.Applied }))
	ending := "notify.dry-run"
	if len(outcome.Effects) == 0 {
		ending = "notify.nothing"
	} else if apply {
		ending = "notify.done"
	}
	fmt.Fprintln(&out, texts.Format(ending, i18n.Values{"applied": applied, "due": len(outcome.Effects), "settled": len(outcome.Settled)}).In(lang))
	_, err := io.WriteString(w, out.String())
	return err
}
