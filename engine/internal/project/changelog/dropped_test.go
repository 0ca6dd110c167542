package changelog

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// twin says what entry n does, for another pull request.
func twin(n int, pull string) string {
	before, _, _ := strings.Cut(entry(n), "pull/")
	return before + "pull/" + pull + "\n"
}

func TestEveryLineIsKeptOrPrinted(t *testing.T) {
	entries := rapid.SliceOfN(rapid.SampledFrom([]string{entry(1), entry(2), entry(3), entry(4), twin(1, "9"), twin(3, "9"), twin(4, "XXX")}), 0, 3)
	lines := rapid.SampledFrom([]string{"    - key-1\n", "    - key-2\n", "\t- key-3\n", "    - \"Change 1\"\n", "# note\n", "---\n", ""})
	rapid.Check(t, func(t *rapid.T) {
		some := func(label string) string { return strings.Join(entries.Draw(t, label), "\n") }
		versions := Versions{Base: []byte(file(1, 2, 3))}
		current := rapid.SampledFrom([]string{file(1, 2), file(1, 2, 3), file(2, 1), edit(file(1, 2, 3), "pull/1", "pull/7")}).Draw(t, "history") + some("added")
		if rapid.Bool().Draw(t, "conflict") {
			current += "<<<<<<< a\n" + some("ours") + "||||||| b\n" + some("ancestor") + "=======\n" + some("theirs") + ">>>>>>> c\n"
			versions.Ancestor = []byte(rapid.SampledFrom([]string{"", file(1, 2), file(1, 2, 4)}).Draw(t, "known"))
		}
		input := strings.SplitAfter(current, "\n")
		for range rapid.IntRange(0, 2).Draw(t, "slips") {
			input = slices.Insert(input, rapid.IntRange(0, len(input)).Draw(t, "at"), lines.Draw(t, "line"))
		}
		versions.Current = []byte(strings.Join(input, ""))
		fixed, err := Fix(versions, rapid.SampledFrom([]string{"", "https://example.com/pull/9"}).Draw(t, "link"))
		if err != nil {
			return // Nothing is written.
		}
		shown := map[string]int{}
		for _, line := range append(strings.Split(string(fixed.Text), "\n"), fixed.Dropped...) {
			shown[strings.TrimSpace(line)]++
		}
		for _, line := range input {
			line = strings.TrimSpace(line)
			if shown[line]--; shown[line] < 0 && line != "" && !strings.ContainsAny(line[:1], "<|=>") {
				t.Fatalf("%q is lost from\n%s\nwhich became\n%s\n%q", line, versions.Current, fixed.Text, fixed.Dropped)
			}
		}
	})
}

func TestAnUndoneLineIsPrintedThoughItComesBackElsewhere(t *testing.T) {
	fixed, err := fix([]byte(file(1, 2)), []byte(edit(entry(2), "key-2\n", "key-2\n    - key-1\n")), "")
	if err != nil || !slices.Equal(fixed.Dropped, []string{"- key-1"}) {
		t.Errorf("%v, %q", err, fixed.Dropped)
	}
}

func TestAnEntryThatRepeatsAnOldOneSurvives(t *testing.T) {
	ours := twin(1, "9") + "\n" + twin(4, "9")
	want := file(1, 2) + "\n" + ours
	conflict := entry(1) + "\n<<<<<<< a\n" + ours + "=======\n" + entry(2) + ">>>>>>> b\n"
	for _, ancestor := range []string{"", file(1)} {
		fixed, err := Fix(Versions{[]byte(file(1, 2)), []byte(conflict), []byte(ancestor)}, "")
		if err != nil || string(fixed.Text) != want {
			t.Errorf("fix: %v\n%s", err, fixed.Text)
		}
	}
	// Entry 1 is older than the branch in the first case, and reached main after it in the second.
	for _, mergeBase := range []string{file(1), ""} {
		got, err := Reapply([]byte(file(1, 2)), []byte(mergeBase), []byte(mergeBase+"\n"+ours), "")
		if err != nil || string(got) != want {
			t.Errorf("reapply: %v\n%s", err, got)
		}
	}
	if got, err := Reapply([]byte(file(1, 2)), []byte(file(1)), []byte(conflict), ""); err == nil {
		t.Errorf("one side of a conflict was reapplied:\n%s", got)
	}
}
