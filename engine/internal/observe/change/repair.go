package change

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// maxRestored bounds the parses that one entry of a broken file costs.
const maxRestored = 100

var (
	blockKey = regexp.MustCompile(`^([\w][\w.-]*):\s*(#.*)?$`)
	comment  = regexp.MustCompile(`(^|\s)#.*`)
	word     = regexp.MustCompile(`[^\s"'\[\]{},:]+`)
)

// recoverMapping returns what a YAML mapping that does not parse was meant to say, taking from its repaired
// text only punctuation and indentation. The repair can then be judged like any other change.
// guessed holds the keys whose lines had to be put together one by one.
func recoverMapping(broken, repaired string) (text string, guessed []string) {
	keys, after := topEntries(slices.Collect(strings.Lines(repaired)), nil)
	var versions []map[string][]string
	var order []string
	for _, lines := range unmarkedVersions(broken) {
		found, entries := topEntries(lines, keys)
		versions, order = append(versions, entries), append(order, found...)
	}
	var out strings.Builder
	for i, key := range order {
		if slices.Index(order, key) < i {
			continue
		}
		var candidates [][]string
		for _, version := range versions {
			if lines, ok := version[key]; ok {
				candidates = append(candidates, lines)
			}
		}
		lines := closest(candidates, after[key])
		if lines == nil {
			lines, guessed = restoreLines(key, candidates[0], after[key]), append(guessed, key)
		}
		out.WriteString(strings.TrimRight(strings.Join(lines, ""), "\n") + "\n")
	}
	return cmp.Or(out.String(), "{}\n"), guessed
}

// unmarkedVersions returns the lines of a text without its conflict markers: with both sides of each
// conflict, with the first, and with the second.
func unmarkedVersions(text string) [3][]string {
	var both, ours, theirs []string
	var marker string
	for line := range strings.Lines(text) {
		if start := line[:min(len(line), 7)]; slices.Contains([]string{"<<<<<<<", "|||||||", "=======", ">>>>>>>"}, start) {
			marker = start
			continue
		}
		both = append(both, line)
		if marker != "=======" && marker != "|||||||" {
			ours = append(ours, line)
		}
		if marker != "<<<<<<<" && marker != "|||||||" {
			theirs = append(theirs, line)
		}
	}
	return [3][]string{both, ours, theirs}
}

// topEntries cuts lines at each top-level key, without parsing them. In a broken file, expected
// holds the keys to look for however they are written.
func topEntries(lines, expected []string) (keys []string, entries map[string][]string) {
	entries = map[string][]string{}
	var key string
	var comments []string
	for _, line := range lines {
		if strings.HasPrefix(line, "#") {
			comments = append(comments, line)
			continue
		}
		if found := wordsOf(line); len(found) > 0 && entries[found[0]] == nil && startsEntry(line, found[0], expected) {
			key = found[0]
			keys = append(keys, key)
		}
		if key != "" {
			entries[key] = append(append(entries[key], comments...), line)
		}
		comments = nil
	}
	return keys, entries
}

func startsEntry(line, firstWord string, expected []string) bool {
	if expected == nil {
		return !strings.ContainsAny(line[:1], " \t-")
	}
	return blockKey.MatchString(strings.TrimRight(line, "\r\n")) || slices.Contains(expected, firstWord)
}

// closest picks, among the versions of an entry, the one that the repair kept, or else one that parses.
func closest(versions [][]string, repaired []string) []string {
	for _, lines := range versions {
		if !slices.Equal(wordsOf(lines...), wordsOf(repaired...)) {
			continue
		}
		if isEntry(lines) {
			return lines
		}
		return repaired
	}
	if i := slices.IndexFunc(versions, isEntry); i >= 0 {
		return versions[i]
	}
	return nil
}

// restoreLines undoes as much of an entry's repair as leaves it readable. Lines that the repair added
// go, unless they hold no value, and lines that it removed come back, unless they do not parse.
func restoreLines(key string, broken, repaired []string) []string {
	var lines []string
	removed := map[int]string{}
	for _, line := range broken {
		words := wordsOf(line)
		if len(words) == 0 && !strings.HasPrefix(line, "#") {
			continue
		}
		at := slices.IndexFunc(repaired, func(other string) bool { return slices.Equal(wordsOf(other), words) })
		if at < 0 || len(words) == 0 {
			removed[len(lines)] = line
			lines = append(lines, "")
			continue
		}
		lines = append(append(lines, slices.DeleteFunc(slices.Clone(repaired[:at]), holdsValue)...), repaired[at])
		repaired = repaired[at+1:]
	}
	lines = append(lines, slices.DeleteFunc(slices.Clone(repaired), holdsValue)...)
	for i := range lines {
		if line, ok := removed[i]; ok && len(removed) <= maxRestored {
			if lines[i] = line; !isEntry(lines) {
				lines[i] = ""
			}
		}
	}
	if !isEntry(lines) || len(removed) > maxRestored {
		return []string{key + ": {}"}
	}
	return lines
}

func holdsValue(line string) bool {
	return len(wordsOf(line)) > 0 && !blockKey.MatchString(strings.TrimSpace(line))
}

// wordsOf returns what lines say, without comments, quotes, brackets and indentation.
func wordsOf(lines ...string) []string {
	var words []string
	for _, line := range lines {
		words = append(words, word.FindAllString(comment.ReplaceAllString(line, ""), -1)...)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "-" })
}

func isEntry(lines []string) bool {
	document, err := yamldoc.Parse([]byte(strings.Join(lines, "")))
	return err == nil && len(document.Duplicates) == 0 && len(document.Root.Fields) == 1
}
