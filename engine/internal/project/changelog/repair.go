package changelog

import (
	"bytes"
	"slices"
	"unicode"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// Repair is what a change did to the damaged part of a broken base.
type Repair struct {
	// Entries are the head's entries that stand for damaged text. They are not new.
	Entries []Entry
	// Lost holds the damaged lines whose words are gone, where that may be part of the repair.
	Lost []string
	// sound is the base without its damaged part.
	sound []byte
}

// touchesBrokenEntry tells whether the change rewrites or removes an entry that upstream cannot load.
func (d Diff) touchesBrokenEntry() bool {
	return slices.ContainsFunc(d.Removed, Entry.isBroken) || slices.ContainsFunc(slices.Concat(d.Kept, d.Edited, d.Moved), func(pair Pair) bool {
		return pair.Respelled() && pair.Before.isBroken()
	})
}

// compareBroken compares the head with the sound part of the base, and then looks among the
// entries that seem new for those that come from the damaged part.
func compareBroken(base, head []byte) (Diff, *yamldoc.Error) {
	sound, damaged := separate(base, head)
	before, err := entriesOf(sound, func([]byte) bool { return true })
	if err != nil {
		return Diff{}, err
	}
	after, err := entriesOf(head, func([]byte) bool { return true })
	if err != nil && exceedsLimit(err) {
		return Diff{}, err
	}
	if err != nil {
		after = Salvage(head)
	}
	d := match(before, after)
	d.Repair = &Repair{sound: sound}
	successors := d.claimSuccessors(damaged)
	if FirstError(head) != nil {
		old := words(withoutMarkers(base, ""))
		d.claim(func(entry Entry) bool { return bytes.Contains(old, words(entry.Text)) })
	}
	d.judgeLosses(damaged, successors)
	return d, nil
}

func exceedsLimit(err *yamldoc.Error) bool {
	return err.Cause == "too-large" || err.Cause == "too-many"
}

// claim moves the entries that fit from Added to the repair.
func (d *Diff) claim(fits func(Entry) bool) {
	d.Added = slices.DeleteFunc(d.Added, func(entry Entry) bool {
		claimed := fits(entry)
		if claimed {
			d.Repair.Entries = append(d.Repair.Entries, entry)
		}
		return claimed
	})
}

// claimSuccessors finds what each damaged piece became: an entry with its link or, failing that,
// its description. An entry that names a config which no damaged piece names is new.
func (d *Diff) claimSuccessors(damaged []Entry) map[int]Entry {
	texts, room := make([][]byte, len(damaged)), make([]int, len(damaged))
	for i, piece := range damaged {
		texts[i], room[i] = words(piece.Text), piece.entriesHeld()
	}
	all, successors := bytes.Join(texts, nil), map[int]Entry{}
	for _, field := range []string{linkField, descriptionField} {
		d.claim(func(entry Entry) bool {
			if value := entry.Node().Get(field); value.Str() == "" && len(value.Elements()) == 0 || !saysAll(all, entry.Node().Get(keysField)) {
				return false
			}
			for i, text := range texts {
				if room[i] > 0 && saysAll(text, entry.Node().Get(field)) {
					room[i]--
					successors[i] = entry
					return true
				}
			}
			return false
		})
	}
	return successors
}

// entriesHeld estimates how many entries have run together in a damaged piece. A bad merge may have
// dropped the first line of one, and a single repeated field is no second entry.
func (e Entry) entriesHeld() int {
	count := func(field string) int { return bytes.Count(e.Text, []byte(field+":")) }
	return max(1, count(keysField), min(count(descriptionField), count(linkField)))
}

// judgeLosses looks at the damaged lines whose words the head lacks. Where nothing was wrong with
// them, the change removes or edits an old entry.
func (d *Diff) judgeLosses(damaged []Entry, successors map[int]Entry) {
	var kept []byte
	for _, entry := range d.Repair.Entries {
		kept = append(kept, words(entry.Text)...)
	}
	for i, piece := range damaged {
		var lost []string
		soundLineLost, number := false, piece.FirstLine
		for line := range bytes.Lines(piece.Text) {
			if line = bytes.TrimSpace(line); !bytes.Contains(kept, words(line)) {
				lost = append(lost, string(line))
				soundLineLost = soundLineLost || piece.isSoundLine(line, number)
			}
			number++
		}
		successor, succeeded := successors[i]
		switch protected := soundLineLost && !piece.isDisputed(damaged); {
		case protected && succeeded:
			d.Edited = append(d.Edited, Pair{piece, successor})
		case protected && !piece.isBroken():
			d.Removed = append(d.Removed, piece)
		default:
			d.Repair.Lost = append(d.Repair.Lost, lost...)
		}
	}
}

// isSoundLine tells a list item or link that is not where the piece fails, and parses alone.
func (e Entry) isSoundLine(line []byte, number int) bool {
	if err := e.Parse().Err; err != nil && err.Line == number {
		return false
	}
	_, err := yamldoc.Parse(line)
	return err == nil && (bytes.HasPrefix(line, []byte("- ")) || bytes.HasPrefix(line, []byte(linkField+":")))
}

// isDisputed tells whether a repair has to choose what the piece says: it repeats a key, or it is
// one of two versions of an entry, or it names no pull request.
func (e Entry) isDisputed(damaged []Entry) bool {
	return e.Node() != nil && (e.isBroken() || !e.hasNumberedLink() || slices.ContainsFunc(damaged, func(other Entry) bool {
		return other.Section != e.Section && (other.Link() == e.Link() || sameButForLink(e, other))
	}))
}

// words returns the letters and digits of a text, which a repair of its syntax leaves alone.
func words(text []byte) []byte {
	return bytes.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

// saysAll tells whether text has the words of a scalar, or of each item of a list.
func saysAll(text []byte, value *yamldoc.Node) bool {
	return bytes.Contains(text, words([]byte(value.Str()))) &&
		!slices.ContainsFunc(value.Elements(), func(item *yamldoc.Node) bool { return !saysAll(text, item) })
}
