package changelog

import (
	"bytes"
	"slices"
	"sort"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// Diff is what a change did to the changelog's entries.
type Diff struct {
	Base, Head []Entry
	// Added holds the new entries of Head, in order. Some may not parse.
	Added []Entry
	// Kept pairs the old entries whose values and order are unchanged, in order.
	Kept []Pair
	// Edited pairs those whose values changed, and Moved those that only changed places.
	Edited, Moved []Pair
	Removed       []Entry
	// Repair is set if the base is broken where it matters. Base then holds only its sound entries.
	Repair *Repair
}

// Pair is an old entry before and after the change.
type Pair struct{ Before, After Entry }

// LinkOnly tells whether nothing but the pr-link line differs.
func (p Pair) LinkOnly() bool {
	withoutLink := func(entry Entry) [][]byte {
		return slices.DeleteFunc(bytes.Split(entry.Body(), []byte("\n")), func(line []byte) bool {
			return bytes.HasPrefix(bytes.TrimSpace(line), []byte(linkField+":"))
		})
	}
	return sameButForLink(p.Before, p.After) && slices.EqualFunc(withoutLink(p.Before), withoutLink(p.After), bytes.Equal)
}

// Respelled tells whether the text differs by more than the empty lines after it.
func (p Pair) Respelled() bool {
	return !bytes.Equal(bytes.TrimRight(p.Before.Text, "\n"), bytes.TrimRight(p.After.Text, "\n"))
}

// Compare finds which entries of head are new. Both texts are UTF-8 with LF line endings.
// Unless the base is broken, only entries whose text differs are parsed.
func Compare(base, head []byte) (Diff, *yamldoc.Error) {
	before, err := entriesOf(base, func([]byte) bool { return true })
	if err != nil && !exceedsLimit(err) {
		return compareBroken(base, head)
	}
	old := make(map[string]bool, len(before))
	for _, entry := range before {
		old[string(entry.Body())] = true
	}
	after, err := entriesOf(head, func(body []byte) bool { return old[string(body)] })
	if err != nil {
		return Diff{Base: before}, err
	}
	d := match(before, after)
	if d.touchesBrokenEntry() {
		return compareBroken(base, head)
	}
	return d, nil
}

// match pairs the entries of the base with those of the head.
func match(base, head []Entry) Diff {
	d := Diff{Base: base, Head: head}
	unmatched := map[string][]Entry{}
	for _, entry := range d.Base {
		unmatched[string(entry.Body())] = append(unmatched[string(entry.Body())], entry)
	}
	var same []Pair
	for _, entry := range d.Head {
		twins := unmatched[string(entry.Body())]
		// With anchors, the same text can hold another value.
		if len(twins) == 0 || (!entry.Standalone && !sameValue(twins[0].Node(), entry.Node())) {
			d.Added = append(d.Added, entry)
			continue
		}
		same = append(same, Pair{twins[0], entry})
		unmatched[string(entry.Body())] = twins[1:]
	}
	for _, entries := range unmatched {
		d.Removed = append(d.Removed, entries...)
	}
	slices.SortFunc(d.Removed, func(a, b Entry) int { return a.Index - b.Index })

	same = append(same, d.pairUp(func(old, now Entry) bool { return sameValue(old.Node(), now.Node()) })...)
	d.Edited = d.pairUp(isEdit)
	d.Kept, d.Moved = byOrder(same)
	return d
}

// isEdit tells an edited entry from a new one that stands where an old one was removed:
// two of its keys, description and link are still the same.
func isEdit(old, now Entry) bool {
	if len(SyntaxErrors(now.Parse())) > 0 && bytes.HasPrefix(now.Text, old.Body()) {
		return true
	}
	keys, description := sameField(old, now, keysField), sameField(old, now, descriptionField)
	link := old.hasNumberedLink() && sameField(old, now, linkField)
	return (keys && description) || (link && (keys || description))
}

// maxPairings bounds the search for look-alikes, when a change rewrites thousands of entries.
const maxPairings = 50

// pairUp takes the pairs that fit out of Removed and Added.
func (d *Diff) pairUp(fits func(old, now Entry) bool) []Pair {
	var pairs []Pair
	next := 0
	d.Removed = slices.DeleteFunc(d.Removed, func(old Entry) bool {
		from := max(0, next-maxPairings/2)
		i := slices.IndexFunc(d.Added[from:min(len(d.Added), from+maxPairings)], func(now Entry) bool { return fits(old, now) })
		if i >= 0 {
			next = from + i
			pairs = append(pairs, Pair{old, d.Added[next]})
			d.Added = slices.Delete(d.Added, next, next+1)
		}
		return i >= 0
	})
	return pairs
}

// byOrder keeps the longest run of pairs that are still in their old order; the rest have moved.
func byOrder(pairs []Pair) (kept, moved []Pair) {
	slices.SortFunc(pairs, func(a, b Pair) int { return a.After.Index - b.After.Index })
	// ends[n] is the pair that ends the best run of n+1 pairs so far.
	var ends []int
	previous := make([]int, len(pairs))
	for i, pair := range pairs {
		length := sort.Search(len(ends), func(n int) bool { return pairs[ends[n]].Before.Index > pair.Before.Index })
		if previous[i] = -1; length > 0 {
			previous[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	inRun := make([]bool, len(pairs))
	if len(ends) > 0 {
		for i := ends[len(ends)-1]; i >= 0; i = previous[i] {
			inRun[i] = true
		}
	}
	for i, pair := range pairs {
		if inRun[i] {
			kept = append(kept, pair)
		} else {
			moved = append(moved, pair)
		}
	}
	return kept, moved
}

// IsLast tells whether a new entry comes after every old one.
func (d Diff) IsLast(entry Entry) bool {
	if d.Repair != nil && slices.ContainsFunc(d.Repair.Entries, func(old Entry) bool { return old.Index > entry.Index }) {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(d.Kept[max(0, len(d.Kept)-1):], d.Edited, d.Moved), func(pair Pair) bool {
		return pair.After.Index > entry.Index
	})
}

// LineOfRemoved returns the line of the head at which a removed entry used to stand.
func (d Diff) LineOfRemoved(entry Entry) int {
	line := 1
	for _, pair := range d.Kept {
		if pair.Before.Index > entry.Index {
			return pair.After.Line
		}
		line = pair.After.FirstLine + bytes.Count(pair.After.Body(), []byte("\n"))
	}
	return line
}
