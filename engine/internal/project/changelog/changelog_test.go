package changelog

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func entry(n int) string {
	return fmt.Sprintf("- config-keys:\n    - key-%d\n  description:\n    - \"Change %d\"\n  pr-link: https://example.com/pull/%d\n", n, n, n)
}

func file(numbers ...int) string {
	var entries []string
	for _, n := range numbers {
		entries = append(entries, entry(n))
	}
	return strings.Join(entries, "\n")
}

func TestCompare(t *testing.T) {
	base := file(1, 2, 3)
	for name, c := range map[string]struct{ head, want string }{
		"appended":            {file(1, 2, 3, 4), "last"},
		"inserted":            {file(1, 4, 2, 3), "early"},
		"a copy of an old":    {file(1, 2, 3, 1), "last"},
		"removed":             {file(1, 3), "removed"},
		"overwritten":         {file(1, 2, 4), "last removed"},
		"swapped":             {file(2, 1, 3), "moved"},
		"edited":              {edit(base, "Change 2", "Other"), "edited"},
		"relinked":            {edit(base, "pull/2", "pull/9"), "link"},
		"requoted":            {edit(base, `"Change 2"`, "Change 2"), "changed-line:10"},
		"trailing space":      {edit(base, "key-1", "key-1 "), "changed-line:2"},
		"blank line removed":  {edit(base, "\n\n", "\n") + "\n" + entry(4), "last blank-lines:6"},
		"no separator":        {base + entry(4), "last separator:18"},
		"two separators":      {base + "\n\n" + entry(4), "last separator:20"},
		"blank at the end":    {file(1, 2, 3, 4) + "\n", "last trailing-blank:24"},
		"no final newline":    {strings.TrimSuffix(file(1, 2, 3, 4), "\n"), "last final-newline:23"},
		"converted to CRLF":   {strings.ReplaceAll(file(1, 2, 3, 4), "\n", "\r\n"), "last line-endings:1"},
		"converted to CR":     {strings.ReplaceAll(file(1, 2, 3, 4), "\n", "\r"), "last line-endings:1"},
		"a new entry in CRLF": {base + "\n" + strings.ReplaceAll(entry(4), "\n", "\r\n"), "last carriage-return:19"},
		"another first field": {base + "\n- description: [x]\n  config-keys: [k]\n", "last first-field:19"},
		"a document start":    {"---\n" + file(1, 2, 3, 4), "last blank-lines:1"},
	} {
		d, err := Compare([]byte(base), LF([]byte(c.head)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := describe(d, base, c.head); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func describe(d Diff, base, head string) string {
	var words []string
	for _, added := range d.Added {
		words = append(words, map[bool]string{true: "last", false: "early"}[d.IsLast(added)])
	}
	for _, pair := range d.Edited {
		words = append(words, map[bool]string{true: "link", false: "edited"}[pair.LinkOnly()])
	}
	words = slices.Concat(words, slices.Repeat([]string{"removed"}, len(d.Removed)), slices.Repeat([]string{"moved"}, len(d.Moved)))
	for _, deviation := range d.Deviations([]byte(base), []byte(head)) {
		words = append(words, fmt.Sprint(deviation.Kind, ":", deviation.Line))
	}
	return strings.Join(words, " ")
}

func TestARemovedCommentIsAChangedLine(t *testing.T) {
	for _, base := range []string{"# top\n\n" + file(1, 2), entry(1) + "\n# above\n" + entry(2), file(1, 2) + "\n# end\n"} {
		d, _ := Compare([]byte(base), []byte(file(1, 2, 3)))
		if got := describe(d, base, file(1, 2, 3)); !strings.Contains(got, "changed-line") {
			t.Errorf("%q: got %q", base, got)
		}
		d, _ = Compare([]byte(base), []byte(base+"\n"+entry(3)))
		if got := describe(d, base, base+"\n"+entry(3)); got != "last" {
			t.Errorf("%q, appended: got %q", base, got)
		}
	}
}

func TestMatches(t *testing.T) {
	for pattern, want := range map[string]bool{"a-b-a": true, "*": true, "a*a": true, "*-b-*": true, "a-b": false, "a?b*": false, "a-b-a*a": false, "[a]*": false} {
		if Matches(pattern, "a-b-a") != want {
			t.Errorf("%s: want %v", pattern, want)
		}
	}
}

func fix(base, current []byte, link string) (Fixed, error) {
	return Fix(Versions{Base: base, Current: current}, link)
}

func TestAConflictDoesNotBringBackWhatOneSideRemoved(t *testing.T) {
	conflict := func(ours, theirs string) []byte {
		return []byte(entry(1) + "<<<<<<< a\n" + ours + "=======\n" + theirs + ">>>>>>> b\n")
	}
	for name, c := range map[string]struct {
		Versions
		want string
	}{
		"main reverted 2":      {Versions{[]byte(file(1)), conflict("\n"+file(2, 3), ""), []byte(file(1, 2))}, file(1, 3)},
		"a commit rewords 3":   {Versions{[]byte(file(1, 2)), conflict("\n"+file(2, 3), "\n"+file(4)), []byte(file(1, 3))}, file(1, 2, 4)},
		"a commit removes 3":   {Versions{[]byte(file(1, 2)), conflict("\n"+file(2, 3), ""), []byte(file(1, 3))}, file(1, 2)},
		"a commit adds 4 to 3": {Versions{[]byte(file(1, 2)), conflict("\n"+file(2, 3), "\n"+file(3, 4)), []byte(file(1, 3))}, file(1, 2, 3, 4)},
	} {
		if fixed, err := Fix(c.Versions, ""); err != nil || string(fixed.Text) != c.want {
			t.Errorf("%s: %v\n%s", name, err, fixed.Text)
		}
	}
}

func TestFix(t *testing.T) {
	base, link := file(1, 2), "https://example.com/pull/3"
	placeholder := strings.Replace(entry(3), link, "XXX", 1)
	conflict := func(ours, theirs string) string {
		return entry(1) + "\n- config-keys:\n<<<<<<< HEAD\n" + ours[len("- config-keys:\n"):] + "||||||| base\n=======\n" + theirs[len("- config-keys:\n"):] + ">>>>>>> main\n"
	}
	for name, c := range map[string]struct{ current, want string }{
		"placeholder":       {base + "\n" + placeholder, file(1, 2, 3)},
		"wrong link":        {base + "\n" + strings.Replace(entry(3), "pull/3", "pull/30", 1), file(1, 2, 3)},
		"empty link":        {base + "\n" + strings.Replace(entry(3), link, `""`, 1), file(1, 2, 3)},
		"no link":           {base + "\n" + strings.Replace(entry(3), "  pr-link: "+link+"\n", "", 1), file(1, 2, 3)},
		"another's link":    {file(1, 2, 4) + "\n" + placeholder, file(1, 2, 4, 3)},
		"conflict":          {conflict(placeholder, entry(2)), file(1, 2, 3)},
		"conflict, rebased": {conflict(entry(2), placeholder), file(1, 2, 3)},
		"tabs and ---":      {base + "\n" + strings.ReplaceAll(entry(3), "  ", "\t") + "---\n", file(1, 2, 3)},
		"a comment moves":   {entry(1) + "\n# why\n" + file(3, 2), base + "\n# why\n" + entry(3)},
		"link correction":   {strings.Replace(base, "pull/1", "pull/9", 1), strings.Replace(base, "pull/1", "pull/9", 1)},
		"emptied":           {"", base},
	} {
		if fixed, err := fix([]byte(base), []byte(c.current), link); err != nil || string(fixed.Text) != c.want {
			t.Errorf("%s: %v\n%s", name, err, fixed.Text)
		}
	}
	if _, err := fix([]byte(base), []byte(conflict(strings.Replace(entry(2), "pull/2", "pull/3", 1), entry(2))), ""); !errors.Is(err, ErrNothingLeft) {
		t.Errorf("an entry that main has: %v", err)
	}
}

func TestFixRefusesWhatItCouldMisread(t *testing.T) {
	base := file(1)
	for _, tail := range []string{"\n- config-keys: [a\n", "  description: [a second entry without its dash]\n", "<<<<<<< HEAD\n" + entry(2), "=======\n", "\n- \xff\n"} {
		if fixed, err := fix([]byte(base), []byte(base+tail), ""); err == nil {
			t.Errorf("%q became\n%s", tail, fixed.Text)
		}
	}
}

func TestFixShowsWhatItLeavesOut(t *testing.T) {
	fixed, _ := fix([]byte(file(1)), []byte(strings.Replace(file(1), "Change 1", "Reworded", 1)), "")
	if !slices.Equal(fixed.Dropped, []string{`- "Reworded"`}) || fixed.Restored != 1 {
		t.Errorf("%+v", fixed)
	}
}

func TestFixKeepsHistoryAndEveryNewEntry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := rapid.SampledFrom([]string{file(1, 2, 3), file(1, 2, 3) + "\n", entry(1) + strings.Replace(file(2, 3), "key-2", "key-2  ", 1)}).Draw(t, "base")
		numbers := rapid.SliceOfNDistinct(rapid.IntRange(1, 6), 0, 6, rapid.ID).Draw(t, "entries")
		current, want := "", base
		for _, n := range numbers {
			current += strings.ReplaceAll(entry(n), "\n", rapid.SampledFrom([]string{"\n", " \n", "\r\n"}).Draw(t, "ending")) + strings.Repeat("\n", rapid.IntRange(0, 2).Draw(t, "gap"))
			if n > 3 {
				want = strings.TrimSuffix(strings.TrimSuffix(want, "\n"), "\n") + "\n\n" + entry(n)
			}
		}
		fixed, err := fix([]byte(base), []byte(rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "mark")+current), "")
		if err != nil || string(fixed.Text) != want {
			t.Fatalf("%v\n%s", err, fixed.Text)
		}
		if again, err := fix([]byte(base), fixed.Text, ""); err != nil || !bytes.Equal(again.Text, fixed.Text) {
			t.Fatalf("a second run changes it: %v\n%s", err, again.Text)
		}
	})
}

func TestReapplyAndAppend(t *testing.T) {
	ours := Append([]byte(file(1)), NewEntry{Keys: []string{"key-3"}, Description: []string{"Change 3"}, Link: "XXX"})
	if got, err := Reapply([]byte(file(1, 2)), []byte(file(1)), ours, "https://example.com/pull/3"); err != nil || string(got) != file(1, 2, 3) {
		t.Errorf("%v\n%s", err, got)
	}
	odd := NewEntry{Keys: []string{"*-a", "yes"}, Description: []string{"a: \"b\"\n- c"}, Link: "1"}
	written, ok := parseEntry(Append(nil, odd))
	if !ok || written.Node().Get("config-keys", "1").Scalar != "yes" || written.Node().Get("description", "0").Text != odd.Description[0] {
		t.Errorf("%s", Append(nil, odd))
	}
}

func FuzzFix(f *testing.F) {
	f.Add([]byte(file(1, 3, 2)))
	f.Add([]byte(entry(1) + "<<<<<<< a\n" + entry(3) + "=======\n" + entry(2) + ">>>>>>> b\n"))
	base := []byte(file(1, 2))
	f.Fuzz(func(t *testing.T, current []byte) {
		if d, err := Compare(base, normal(current)); err == nil {
			d.Deviations(base, current)
		}
		fixed, err := fix(base, current, "https://example.com/pull/3")
		if err != nil {
			return
		}
		if again, err := fix(base, fixed.Text, "https://example.com/pull/3"); err != nil || !bytes.Equal(again.Text, fixed.Text) {
			t.Fatalf("%q became %q, then %q: %v", current, fixed.Text, again.Text, err)
		}
	})
}
