package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide/explain"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// ReconcileOptions are the options of Reconcile.
type ReconcileOptions struct {
	Workspace
	GitHub GitHub
	// Pull is the pull request's number, unless All asks for every candidate.
	Pull int
	All  bool
	// Apply takes the actions; without it nothing is written.
	Apply bool
	// Journal is a directory that keeps each applied decision with its snapshot.
	Journal string
}

// reconciled is what became of one pull request.
type reconciled struct {
	Number    int              `json:"number"`
	Decisions []reconcile.Turn `json:"decisions"`
	Error     string           `json:"error,omitempty"`
}

// Reconcile decides and acts until only waiting is left. One pull request's error does not stop
// the others: the Result then comes with the errors, joined.
func Reconcile(ctx context.Context, options ReconcileOptions) (Result, error) {
	if options.Pull < 0 || options.All == (options.Pull > 0) {
		return nil, usagef("reconcile needs either --pr N or --all")
	}
	b, err := options.openBot(ctx, options.GitHub, options.Apply)
	if err != nil {
		return nil, err
	}
	defer b.close()
	r := reconcile.Reconciler{Bot: b.Bot, Journal: options.Journal}
	numbers := []int{options.Pull}
	if options.All {
		numbers, err = r.Observer.Candidates(ctx)
	}
	pulls := []reconciled{}
	for _, number := range numbers {
		if ctx.Err() != nil || errors.Is(err, observe.ErrFewCallsLeft) {
			break
		}
		if options.All {
			fmt.Fprintf(options.progress(), "reconciling pull request %d\n", number)
		}
		turns, failure := r.Pull(ctx, number)
		pulls = append(pulls, reconciled{Number: number, Decisions: append([]reconcile.Turn{}, turns...)})
		if failure != nil {
			pulls[len(pulls)-1].Error = failure.Error()
			err = errors.Join(err, fmt.Errorf("pull request %d: %w", number, failure))
		}
	}
	if err != nil && len(pulls) == 0 {
		return nil, err
	}
	text := func(w io.Writer, style render.Style) error {
		return printReconciled(w, pulls, r.Observer.Policy.Texts(), style)
	}
	return result{value: map[string][]reconciled{"pulls": pulls}, text: text}, errors.Join(err, ctx.Err())
}

func printReconciled(w io.Writer, pulls []reconciled, texts i18n.Catalog, style render.Style) error {
	var out strings.Builder
	if len(pulls) == 0 {
		fmt.Fprintln(&out, texts.Format("reconcile.no-candidate", nil).In(style.Lang))
	}
	for _, pull := range pulls {
		for _, turn := range pull.Decisions {
			action := style.Paint(render.Bold, texts.Word(turn.Action).In(style.Lang))
			fmt.Fprintf(&out, "#%d %s: %s [%s]\n", pull.Number, action, inert.Terminal(turn.Text().In(style.Lang)), turn.Rule)
			for _, line := range turnDetails(turn, texts, style) {
				fmt.Fprintln(&out, strings.TrimRight("  "+line, " "))
			}
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func turnDetails(turn reconcile.Turn, texts i18n.Catalog, style render.Style) (lines []string) {
	for _, warning := range turn.Warnings {
		lines = append(lines, inert.Terminal(fmt.Sprintf("%s:%d: %s", warning.File, warning.Line, warning.In(style.Lang).Message)))
	}
	for _, write := range turn.Said {
		lines = append(lines, render.Effect(write, texts, style.Lang)...)
	}
	for i, step := range turn.Steps {
		lines = append(lines, strings.Split("- "+inert.TerminalLines(step.Describe(texts, style.Lang)), "\n")...)
		for _, comment := range turn.Comments {
			if comment.Step == i+1 {
				lines = append(lines, explain.Quoted("  ", comment, texts, style)...)
			}
		}
	}
	if len(turn.Steps)+len(turn.Said) > 0 {
		fill := i18n.Values{"why": turn.Interrupted, "action": turn.Action}
		lines = append(lines, inert.Terminal(texts.Format("reconcile."+fate(turn), fill).In(style.Lang)))
	}
	return lines
}

// fate ends the id of the text that says what became of a turn's steps.
func fate(turn reconcile.Turn) string {
	switch {
	case turn.Applied, len(turn.Steps) == 0 && turn.Said[0].Applied:
		return "done"
	case turn.Interrupted != "":
		return "interrupted"
	}
	return cmp.Or(turn.Withheld, "dry-run")
}
