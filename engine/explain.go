package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide/explain"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ExplainOptions are the options of Explain.
type ExplainOptions struct {
	Workspace
	GitHub GitHub
	// Snapshot is a file with a snapshot, a journal entry or a decision test.
	// Without one, the pull request numbered Pull is observed.
	Snapshot string
	Pull     int
}

// Explain says what the lifecycle would do next, why, and why nothing else. It writes nothing,
// and with a saved snapshot uses neither the network nor the clock.
func Explain(ctx context.Context, options ExplainOptions) (Result, error) {
	s, p, err := options.subject(ctx)
	if err != nil {
		return nil, err
	}
	explanation, err := explain.Explain(ctx, p, s)
	if err != nil {
		return nil, err
	}
	return result{value: explanation, text: explanation.Print}, nil
}

func (o ExplainOptions) subject(ctx context.Context) (s snapshot.Snapshot, p *policy.Policy, err error) {
	if (o.Snapshot == "") == (o.Pull == 0) {
		return s, nil, usagef("explain needs either a SNAPSHOT file or --pr N")
	}
	if o.Snapshot == "" {
		seen, p, err := o.observePull(ctx, o.GitHub, o.Pull)
		if err != nil {
			return s, nil, err
		}
		return seen.Snapshot, p, nil
	}
	src, err := textfile.Read(o.Snapshot)
	if err != nil {
		return s, nil, err
	}
	if p, err = o.localPolicy(); err != nil {
		return s, nil, err
	}
	file, err := saved.Read(p, o.Snapshot, src)
	if err == nil && file.Snapshot.Evidence == nil {
		_, err = decide.Saved(ctx, p, file.Snapshot) // A journal may hold a glance, which is too little for another policy.
	}
	return file.Snapshot, p, err
}
