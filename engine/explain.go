package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/explain"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/textfile"
)

// ExplainOptions are the options of Explain.
type ExplainOptions struct {
	Workspace
	GitHub GitHub
	// Snapshot is a saved snapshot's file. Without one, the pull request numbered Pull is observed.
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
	if p, err = o.localPolicy(); err == nil {
		s, err = snapshot.Read(p, o.Snapshot, src)
	}
	return s, p, err
}
