package engine

import (
	"context"
	"io"

	flow "github.com/klaud-policy/klaud-policy/engine/internal/flow/status"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// StatusOptions are the options of Status.
type StatusOptions struct {
	Workspace
	GitHub GitHub
	// Catalog is a TSV file of images and dates to use in place of the registries.
	Catalog string
	// Apply keeps the status issue up to date; without it nothing is written.
	Apply bool
}

// Status shows the candidates, what holds work back, and what is stale and next. Its Result also has
// the format "markdown". If only the issue cannot be written, the Result comes with the error.
func Status(ctx context.Context, options StatusOptions) (Result, error) {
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
	report, err := flow.Run(ctx, b.Bot, b.defaultBranch, options.progress())
	if report == nil {
		return nil, err
	}
	text := func(w io.Writer, style render.Style) error {
		out := b.Texts.StatusText(*report, style.Lang)
		if issue := report.Issue; issue != nil {
			out += "\n" + inert.Terminal(b.Observer.Policy.Text("status.issue."+issue.Result, i18n.Values{"url": issue.URL}).In(style.Lang)) + "\n"
		}
		_, err := io.WriteString(w, out)
		return err
	}
	return statusResult{result{value: report, text: text}, *report, b.Texts}, err
}

type statusResult struct {
	result
	report status.Report
	writer *pulltext.Writer
}

func (r statusResult) Write(w io.Writer, output Output) error {
	if output.Format != "markdown" {
		return r.result.Write(w, output)
	}
	_, body, err := r.writer.StatusIssue(r.report)
	if err == nil {
		_, err = io.WriteString(w, body+"\n")
	}
	return err
}
