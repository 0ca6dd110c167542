package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// StartOptions are the options of Start.
type StartOptions struct {
	Workspace
	GitHub GitHub
	// Keys are the configs of one family.
	Keys  []string
	Image string
	// Override lists rules about the image whose refusal is overruled. The pull request records it.
	Override []string
	// Apply opens the candidate; without it nothing is written.
	Apply bool
}

// Start opens an image-bump candidate. A refusal is a failed Result, and leaves nothing behind.
func Start(ctx context.Context, options StartOptions) (Result, error) {
	if len(options.Keys) == 0 || options.Image == "" {
		return nil, usagef("start needs a config key and --image")
	}
	if err := imageref.Ref(options.Image).Validate(); err != nil {
		return nil, usagef("--image: %w", err)
	}
	b, err := options.openBot(ctx, options.GitHub, options.Apply)
	if err != nil {
		return nil, err
	}
	defer b.close()
	parent, _ := strconv.ParseInt(os.Getenv("GITHUB_RUN_ID"), 10, 64) // Outside a workflow there is none.
	opened, err := start.Run(ctx, b.Bot, start.Request{
		Keys: options.Keys, Image: options.Image, Base: b.defaultBranch, Parent: parent, Override: options.Override,
	})
	if errors.Is(err, start.ErrOverride) {
		return nil, usagef("--override: %w", err)
	} else if err != nil {
		return nil, err
	}
	text := func(w io.Writer, style render.Style) error {
		_, err := fmt.Fprintln(w, inert.TerminalLines(describeStart(opened, style.Lang)))
		return err
	}
	return result{value: opened, text: text, failed: opened.Refused()}, nil
}

func describeStart(r start.Result, lang i18n.Lang) string {
	reason := i18n.Text{En: r.Reason, Zh: r.ReasonZh}.In(lang)
	if r.Refused() {
		reason = fmt.Sprintf("refused: %s [%s]", reason, r.Rule)
	}
	var others strings.Builder
	for _, finding := range r.Findings {
		said, help := finding.In(lang), ""
		if said.Help != "" {
			help = "\n  help: " + said.Help
		}
		if finding.Message == r.Reason {
			reason += help
		} else {
			fmt.Fprintf(&others, "\n%s: %s [%s]%s", said.Severity, said.Message, said.Rule, help)
		}
	}
	if reason += others.String(); r.Refused() {
		return reason
	}
	ending := "Nothing was written; --apply opens it."
	if r.Applied {
		ending = "Opened " + r.URL
	}
	return fmt.Sprintf("%s\n\nbranch: %s\nedits:  %s\n\n%s\n\n%s\n\n%s",
		reason, r.Branch, strings.Join(r.Files, "\n        "), r.Title, record.Visible(r.Body), ending)
}
