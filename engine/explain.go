package engine

import (
	"context"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide/explain"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// ExplainOptions are the options of Explain.
type ExplainOptions struct {
	Workspace
	GitHub GitHub
	// Snapshot is a file with a snapshot, a journal entry, a decision test or a fleet snapshot.
	// Without one, the pull request numbered Pull is observed.
	Snapshot string
	Pull     int
	// Trace adds to the text the Rego condition at which each other rule stopped. The JSON always has them.
	Trace bool
}

// Explain says what the lifecycle would do next, why, and why nothing else. It writes nothing,
// and with a saved snapshot uses neither the network nor the clock.
func Explain(ctx context.Context, options ExplainOptions) (Result, error) {
	if (options.Snapshot == "") == (options.Pull == 0) {
		return nil, usagef("explain needs either a SNAPSHOT file or --pr N")
	}
	if options.Snapshot == "" {
		return options.resultOf(options.explainLive(ctx))
	}
	src, err := textfile.Read(options.Snapshot)
	if err != nil {
		return nil, err
	}
	p, err := options.localPolicy()
	if err != nil {
		return nil, err
	}
	if fleet.Is(src) {
		return explainFleet(ctx, p, options.Snapshot, src)
	}
	return options.resultOf(options.explainSaved(ctx, p, src))
}

func (o ExplainOptions) resultOf(e explain.Explanation, err error) (Result, error) {
	if err != nil {
		return nil, err
	}
	return result{value: e, text: func(w io.Writer, style render.Style) error {
		if err := e.Print(w, style); err != nil || !o.Trace {
			return err
		}
		return e.PrintTrace(w, style)
	}}, nil
}

func (o ExplainOptions) explainLive(ctx context.Context) (e explain.Explanation, err error) {
	if o.Pull < 0 {
		return e, usagef("--pr needs the number of a pull request")
	}
	b, err := o.openBot(ctx, o.GitHub, false)
	if err != nil {
		return e, err
	}
	defer b.close()
	seen, err := b.Observer.Observe(ctx, o.Pull)
	if err != nil {
		return e, err
	}
	if e, err = explain.Explain(ctx, b.Observer.Policy, seen.Snapshot); err != nil {
		return e, err
	}
	e.Live = true
	e.Comments, err = b.Quotes(ctx, seen, e.Decision)
	return e, err
}

func (o ExplainOptions) explainSaved(ctx context.Context, p *policy.Policy, src []byte) (e explain.Explanation, err error) {
	file, err := saved.Read(p, o.Snapshot, src)
	if err == nil && file.Snapshot.Evidence == nil {
		_, err = decide.Saved(ctx, p, file.Snapshot) // A journal may hold a glance, which is too little for another policy.
	}
	if err != nil {
		return e, err
	}
	if e, err = explain.Explain(ctx, p, file.Snapshot); err != nil {
		return e, err
	}
	return e, e.QuoteComments(p)
}
