package classify

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"path"
	"slices"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
)

const (
	// keptEachEnd is how many of a signature's first matches in a file are kept, and of its last.
	keptEachEnd = 4
	// maxMatches bounds the matches of all files of an archive together.
	maxMatches = 10_000
)

// Scan returns the matches in a log, or in every file of an archive, by file
// and line. It streams: memory does not grow with the log. name may be empty.
func (s *Signatures) Scan(ctx context.Context, source Source, name string, log io.Reader) ([]Match, error) {
	matches := []Match{}
	err := logfile.Walk(ctx, log, logfile.DefaultLimits, func(entry string, text io.Reader) error {
		scan := s.newScan(source, path.Join(name, shortened(entry)))
		err := eachFiltered(text, s.filter, scan.block)
		if matches = append(matches, scan.matches()...); len(matches) > maxMatches {
			return fmt.Errorf("more than %d lines match; give one job's logs at a time", maxMatches)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return matches, nil
}

// scan is the state of reading one file.
type scan struct {
	*Signatures
	source Source
	file   string
	line   int
	// kept holds the matches by signature.
	kept [][]Match
	// settled marks the signatures whose next match would only repeat their
	// last, because nothing has been cleared or opened since.
	settled []bool

	candidates []int
}

func (s *Signatures) newScan(source Source, file string) *scan {
	return &scan{
		Signatures: s, source: source, file: file, line: 1,
		kept: make([][]Match, len(s.all)), settled: make([]bool, len(s.all)),
	}
}

func (s *scan) block(block []byte, hits []prefilter.Hit) {
	end := 0
	for line := range bytes.Lines(block) {
		end += len(line)
		s.candidates = append(s.candidates[:0], s.filter.Unfiltered...)
		for ; len(hits) > 0 && hits[0].Position < end; hits = hits[1:] {
			s.candidates = append(s.candidates, hits[0].Pattern)
		}
		if len(s.candidates) > 0 {
			slices.Sort(s.candidates)
			s.tryLine(logfile.Message(line), slices.Compact(s.candidates))
		}
		if line[len(line)-1] == '\n' {
			s.line++
		}
	}
}

// tryLine treats each redraw of a progress bar as a message of its own on that line.
func (s *scan) tryLine(line []byte, candidates []int) {
	for message := range bytes.SplitSeq(bytes.TrimRight(line, "\r\n"), []byte("\r")) {
		s.tryMessage(foldable(message), candidates)
	}
}

func (s *scan) tryMessage(message []byte, candidates []int) {
	muters := sync.OnceValue(func() []*signature { return s.muters(message) })
	for _, candidate := range candidates {
		p := s.patterns[candidate]
		target := s.all[p.signature]
		if s.settled[p.signature] || slices.ContainsFunc(muters(), func(muter *signature) bool { return muter.silences(target) }) {
			continue
		}
		if at := p.find(message); at >= 0 && !target.excepts(message) {
			s.keep(p.signature, excerpt(message, at))
		}
	}
}

func (s *scan) keep(index int, excerpt string) {
	signature := s.all[index]
	kept := s.kept[index]
	if len(kept) > 0 && kept[len(kept)-1].Line == s.line {
		return
	}
	if len(kept) == 2*keptEachEnd {
		kept = slices.Delete(kept, keptEachEnd, keptEachEnd+1)
	}
	s.kept[index] = append(kept, Match{signature.id, signature.Meaning, s.source, s.file, s.line, excerpt})

	if len(signature.Clears) > 0 {
		clear(s.settled)
		return
	}
	for i, other := range s.all {
		s.settled[i] = s.settled[i] && !signature.opens(other)
	}
	s.settled[index] = true
}

func (s *scan) matches() []Match {
	matches := slices.Concat(s.kept...)
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Line, b.Line) })
	return matches
}
