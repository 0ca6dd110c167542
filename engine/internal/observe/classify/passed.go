package classify

import (
	"context"
	"io"
	"maps"
)

// maxNormalLines bounds the memory of what passed jobs printed. Later lines are not learnt.
const maxNormalLines = 1 << 18

// normalLine is a line that a signature matched in a job that passed. With the signature in it,
// "exit code 0" in such a job does not excuse "exit code 137".
type normalLine struct {
	signature int
	shape     uint64
}

// WithPassed returns signatures that take nothing for evidence that this log of a passed job also
// holds, numbers, ids and times aside. Calls can be chained; s itself does not change.
func (s *Signatures) WithPassed(ctx context.Context, log io.Reader) (*Signatures, error) {
	taught := *s
	taught.normal = map[normalLine]bool{}
	maps.Copy(taught.normal, s.normal)
	known := answers{}
	learn := func(_ int, line []byte, candidates []int) {
		for len(candidates) > 0 && len(line) > 0 && len(taught.normal) < maxNormalLines {
			var m message
			m, line = nextMessage(line)
			for _, candidate := range candidates {
				p := s.patterns[candidate]
				if s.all[p.signature].Class != "" && known.ask(candidate, m, func() bool { return s.fits(p, m) }) {
					taught.normal[normalLine{p.signature, m.shape}] = true
				}
			}
		}
	}
	err := s.walk(ctx, log, func(_ string, text io.Reader) error {
		return eachLine(text, s.filter, learn)
	})
	if err != nil {
		return nil, err
	}
	return &taught, nil
}
