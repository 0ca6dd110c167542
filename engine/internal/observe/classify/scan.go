package classify

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path"
	"slices"
)

const (
	// keptEachEnd is how many of a signature's first matches in a file are kept, and of its last.
	keptEachEnd = 4
	// maxMatches bounds the matches of all files of an archive together.
	maxMatches = 10_000
	// endOfLog names the match that marks a file's last line, from which the policy sees how long a job went on.
	endOfLog = "end-of-log"
)

// Scan returns the matches in a log, or in every file of an archive, by file
// and line. It streams: memory does not grow with the log. name may be empty.
func (s *Signatures) Scan(ctx context.Context, source Source, name string, log io.Reader) ([]Match, error) {
	matches := []Match{}
	err := s.walk(ctx, log, func(entry string, text io.Reader) error {
		scan := s.newScan(source, path.Join(name, shortened(entry)))
		err := eachLine(text, s.filter, scan.tryLine)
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
	// settled marks the signatures whose next match would only repeat their last.
	settled []bool
	// streaks counts each signature's matches since the last evidence.
	streaks []int

	passage passage
	frames  frames
	answers answers
}

func (s *Signatures) newScan(source Source, file string) *scan {
	return &scan{
		Signatures: s, source: source, file: file, answers: answers{},
		kept: make([][]Match, len(s.all)), settled: make([]bool, len(s.all)), streaks: make([]int, len(s.all)),
	}
}

func (s *scan) tryLine(number int, line []byte, candidates []int) {
	s.line = number
	candidates = slices.DeleteFunc(candidates, func(candidate int) bool { return s.settled[s.patterns[candidate].signature] })
	if len(line) > 0 && s.firstBytes[line[0]] {
		for _, candidate := range s.byBeginning {
			if s.all[s.patterns[candidate].signature].beginsLine(line) {
				candidates = append(candidates, candidate)
			}
		}
	}
	if len(candidates) == 0 && s.passage.opener == nil {
		return
	}
	for len(line) > 0 {
		var m message
		m, line = nextMessage(line)
		s.tryMessage(m, candidates)
	}
}

func (s *scan) tryMessage(m message, candidates []int) {
	opener := s.passage.covers(m, s.line, s.answers)
	for _, candidate := range candidates {
		p := s.patterns[candidate]
		target := s.all[p.signature]
		if s.settled[p.signature] || opener != nil && opener.silences(target) || s.normal[normalLine{p.signature, m.shape}] {
			continue
		}
		if !s.answers.ask(candidate, m, func() bool { return s.fits(p, m) && s.muter(m, target) == nil }) {
			continue
		}
		if target.frame {
			s.frames.add(p.expression, m.text, s.line)
		}
		if target.while == nil {
			s.keep(p, m)
		} else if opener == nil {
			s.passage = passage{target, candidate, s.line}
		}
	}
}

func (s *scan) keep(p pattern, m message) {
	signature, kept := s.all[p.signature], s.kept[p.signature]
	if len(kept) > 0 && kept[len(kept)-1].Line == s.line {
		return
	}
	if s.streaks[p.signature]++; s.streaks[p.signature] < signature.repeats {
		return
	}
	match := Match{Signature: signature.id, Meaning: signature.Meaning, Source: s.source, File: s.file, Line: s.line}
	if signature.Class != "" {
		match.Excerpt, match.Frame = excerpt(m.text, max(p.find(m.text), 0)), s.frames.above(m.text, s.line)
		clear(s.streaks)
	}
	if len(kept) == 2*keptEachEnd {
		kept = slices.Delete(kept, keptEachEnd, keptEachEnd+1)
	}
	s.kept[p.signature] = append(kept, match)

	// Another signature's next match matters again if this one may clear it, be cleared by it, or open its stage.
	for i, other := range s.all {
		s.settled[i] = s.settled[i] && signature.Clears == nil && !signature.among(other.Clears) && !signature.opens(other)
	}
	s.settled[p.signature] = true
}

// matches returns nothing for a file without evidence, whose milestones could change no answer.
func (s *scan) matches() []Match {
	matches := slices.Concat(s.kept...)
	if !slices.ContainsFunc(matches, func(match Match) bool { return match.Class != "" }) {
		return nil
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Line, b.Line) })
	if s.line > matches[len(matches)-1].Line {
		matches = append(matches, Match{Signature: endOfLog, Source: s.source, File: s.file, Line: s.line})
	}
	return matches
}
