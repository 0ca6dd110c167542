package engine

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/fix"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// FixOptions are the options of Fix.
type FixOptions struct {
	Workspace
	// Base is the branch that the change is for; by default origin's default branch.
	Base string
	// PR is the pull request's number, for its link. Event is a webhook payload that supplies it.
	PR    int
	Event string
}

// Fix applies the mechanical fixes to the working tree. It uses no network.
func Fix(ctx context.Context, options FixOptions) (Result, error) {
	return options.edit(ctx, "fix.nothing", fix.Apply)
}

// BumpOptions are the options of Bump.
type BumpOptions struct {
	FixOptions
	Keys  []string
	Image string
}

// Bump makes in the working tree the edit and the changelog entry that Start would push. It uses
// no network. A refusal is a failed Result, and changes nothing.
func Bump(ctx context.Context, options BumpOptions) (Result, error) {
	if len(options.Keys) == 0 || options.Image == "" {
		return nil, usagef("bump needs a config key and --image")
	}
	if err := imageref.Ref(options.Image).Validate(); err != nil {
		return nil, usagef("--image: %w", err)
	}
	return options.edit(ctx, "bump.nothing", func(ctx context.Context, request fix.Request) (fix.Result, error) {
		return fix.Bump(ctx, request, options.Keys, options.Image)
	})
}

// edit runs a command that edits the working tree. nothing is the text for a run that has nothing to say.
func (o FixOptions) edit(ctx context.Context, nothing string, run func(context.Context, fix.Request) (fix.Result, error)) (Result, error) {
	if o.PR < 0 {
		return nil, usagef("--pr takes a pull request's number")
	}
	repo, err := gitrepo.Open(ctx, o.dir())
	if err != nil {
		return nil, err
	}
	defer repo.Close()

	commits, err := localChange(ctx, repo, o.Base, "HEAD", o.Event)
	if err != nil {
		return nil, err
	}
	if o.PR == 0 && commits.Pull != nil {
		o.PR = commits.Pull.Number
	}
	p, err := o.policyOf(repo.Tree(commits.Base))
	if err != nil {
		return nil, err
	}
	done, err := run(ctx, fix.Request{Repo: repo, Policy: p, Base: commits.Base, Pull: o.PR})
	if err != nil {
		return nil, err
	}
	return result{value: done, failed: done.Refused(), text: func(w io.Writer, style render.Style) error {
		lines := describeEdits(done, p, style.Lang)
		if len(lines) == 0 {
			lines = append(lines, p.Text(nothing, nil).In(style.Lang))
		}
		for i, line := range lines {
			lines[i] = inert.Terminal(line)
		}
		_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
		return err
	}}, nil
}

func describeEdits(done fix.Result, p *policy.Policy, lang i18n.Lang) (lines []string) {
	for _, file := range done.Files {
		for _, note := range file.Notes {
			lines = append(lines, file.Path+": "+note.In(lang))
		}
	}
	for _, note := range done.Notes {
		lines = append(lines, note.In(lang))
	}
	for _, finding := range done.Findings {
		said := finding.In(lang)
		lines = append(lines, fmt.Sprintf("%s: %s [%s]", said.Severity, said.Message, said.Rule))
		if said.Help != "" {
			lines = append(lines, "  "+said.Help)
		}
	}
	if done.Refused() {
		lines = append(lines, p.Text("bump.refused", nil).In(lang))
	}
	return lines
}
