package changelog

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// Fixed is a repaired changelog, and what repairing it involved.
type Fixed struct {
	Text []byte
	// Conflict is set when conflict markers were resolved.
	Conflict bool
	// Entries counts the new entries at the tail, of which Moved were elsewhere and Linked got the link.
	Entries, Moved, Linked int
	// Restored counts old entries that were removed, edited or moved.
	Restored int
	// Dropped holds the lines that the repair left out, so that nothing is lost unseen.
	Dropped []string
}

// ErrNothingLeft is returned when the base already has every entry of a conflicted change.
var ErrNothingLeft = errors.New("the base branch already has this change's entries, so none is left to append")

// ErrBrokenBase is returned when restoring the base's bytes would bring back a mistake.
var ErrBrokenBase = errors.New("the base's changelog is broken, so it cannot be restored; edit the file by hand")

// Versions are the texts of a changelog that a repair works from.
type Versions struct {
	// Base is history. Current is the file to repair, and may hold conflict markers.
	Base, Current []byte
	// Ancestor is what both sides of a conflict started from, if git still knows.
	Ancestor []byte
}

// Fix returns the base's bytes followed by the entries that the current text adds to it.
// A link, if given, replaces placeholders.
func Fix(versions Versions, link string) (Fixed, error) {
	sides, err := readSides(versions.Current)
	if _, inBase := readSides(versions.Base); err != nil && inBase != nil {
		return Fixed{}, ErrBrokenBase
	}
	if err != nil {
		return Fixed{}, err
	}
	diffs := make([]Diff, len(sides))
	for i, side := range sides {
		if diffs[i], err = compareForFix(versions.Base, side); err != nil {
			return Fixed{}, err
		}
	}
	fixed, d := Fixed{Text: versions.Base, Conflict: len(sides) > 1}, diffs[0]
	added := d.Added
	switch {
	case fixed.Conflict:
		if added, err = survivors(diffs[0], diffs[1], versions.Ancestor); err != nil {
			return Fixed{}, err
		}
	case d.onlyCorrectsLinks():
		text := append(trimBlank(sides[0]), '\n')
		return Fixed{Text: text, Dropped: droppedLines(normal(versions.Current), text, nil)}, nil
	default:
		fixed.Restored = len(d.Edited) + len(d.Moved) + len(d.Removed)
		fixed.Moved = len(slices.DeleteFunc(slices.Clone(added), d.IsLast))
	}
	if err := fixed.appendAll(added, link); err != nil {
		return Fixed{}, err
	}
	fixed.Dropped = droppedLines(normal(versions.Current), normal(fixed.Text), diffs)
	return fixed, nil
}

// Reapply resolves a conflict without markers: main's bytes, followed by the entries that ours
// added to mergeBase and that main does not have yet.
func Reapply(main, mergeBase, ours []byte, link string) ([]byte, error) {
	sides, err := readSides(ours)
	if err != nil {
		return nil, err
	}
	if len(sides) > 1 {
		return nil, errors.New("the branch's changelog holds conflict markers; run klaud-policy fix on it")
	}
	d, err := compareForFix(mergeBase, sides[0])
	if err != nil {
		return nil, err
	}
	if len(d.Edited)+len(d.Moved)+len(d.Removed) > 0 {
		return nil, errors.New("the branch changes old changelog entries, which a merge would undo")
	}
	if problem := FirstError(normal(main)); problem != nil {
		return nil, fmt.Errorf("main's changelog must be repaired first: %w", problem)
	}
	onMain, _ := Compare(normal(mergeBase), normal(main))
	if len(without(d.Added, onMain.Added, sameButForLink)) == 0 {
		return nil, ErrNothingLeft
	}
	// Nobody sees what this leaves out, so another pull request's entry does not stand in for ours.
	added := without(d.Added, onMain.Added, sameEntry)
	fixed := Fixed{Text: main}
	err = fixed.appendAll(added, link)
	return fixed.Text, err
}

func normal(raw []byte) []byte {
	text, _, _ := textfile.Decode(raw)
	return LF(text)
}

// compareForFix refuses a text in which an entry could be misread, and so lost.
func compareForFix(base, side []byte) (Diff, error) {
	d, problem := Compare(normal(base), side)
	if problem != nil {
		return d, problem
	}
	if d.Repair != nil {
		return d, ErrBrokenBase
	}
	changed := slices.Clone(d.Added)
	for _, pair := range slices.Concat(d.Edited, d.Moved, d.Kept) {
		if !bytes.Equal(pair.Before.Body(), pair.After.Body()) {
			changed = append(changed, pair.After)
		}
	}
	for _, entry := range changed {
		if errs := SyntaxErrors(entry.Parse()); len(errs) > 0 {
			return d, errs[0]
		}
	}
	return d, nil
}

func (d Diff) onlyCorrectsLinks() bool {
	return len(d.Edited) > 0 && len(d.Added)+len(d.Moved)+len(d.Removed) == 0 &&
		!slices.ContainsFunc(d.Edited, func(pair Pair) bool { return !pair.LinkOnly() || !pair.After.hasNumberedLink() })
}

// without removes one entry for each of the others that is the same.
func without(entries, others []Entry, same func(a, b Entry) bool) []Entry {
	others = slices.Clone(others)
	return slices.DeleteFunc(slices.Clone(entries), func(entry Entry) bool {
		i := slices.IndexFunc(others, func(other Entry) bool { return same(entry, other) })
		if i == 0 {
			others = others[1:] // Two long lists mostly match in order.
		} else if i > 0 {
			others = slices.Delete(others, i, i+1)
		}
		return i >= 0
	})
}
