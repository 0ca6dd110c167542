package changelog

import (
	"errors"
	"strings"
	"testing"
)

func edit(text, old, now string) string { return strings.Replace(text, old, now, 1) }

func judge(t *testing.T, base, head string) string {
	t.Helper()
	d, err := Compare([]byte(base), []byte(head))
	if err != nil {
		t.Fatalf("%v in\n%s", err, head)
	}
	got := describe(d, base, head)
	if d.Repair != nil && len(d.Repair.Lost) > 0 {
		got += " lost"
	}
	return strings.TrimSpace(got)
}

// breakages are ways in which file(1, 2, 3, 4) may be broken, around its second and third entries.
func breakages() map[string]string {
	good, body := file(1, 2, 3, 4), func(n int) string { return strings.TrimPrefix(entry(n), "- config-keys:\n") }
	return map[string]string{
		"a marker at the top":    "<<<<<<< HEAD\n" + good,
		"a marker at the end":    good + ">>>>>>> main\n",
		"a marker in an entry":   edit(good, "    - key-2\n", "    - key-2\n=======\n"),
		"a conflict of entries":  entry(1) + "\n<<<<<<< a\n" + entry(2) + "=======\n" + entry(3) + ">>>>>>> b\n\n" + entry(4),
		"a conflict as git cuts": entry(1) + "\n- config-keys:\n<<<<<<< a\n" + body(3) + "||||||| c\n=======\n" + body(2) + ">>>>>>> b\n\n" + entry(4),
		"an indented entry":      edit(good, entry(2), " "+entry(2)),
		"a field not indented":   edit(good, "key-2\n  description", "key-2\ndescription"),
		"a link indented more":   edit(good, "  pr-link: https://example.com/pull/2", "   pr-link: https://example.com/pull/2"),
		"an item not indented":   edit(good, "    - key-2", "- key-2"),
		"a tab on an empty line": edit(good, "pull/2\n\n", "pull/2\n\t\n"),
		"a missing dash":         edit(good, entry(2), " "+entry(2)[1:]),
		"an escape":              edit(good, "Change 2", `Change\' 2`),
		"an open quote":          edit(good, `Change 2"`, "Change 2"),
		"a tab":                  edit(good, "    - key-2", "\t- key-2"),
		"a repeated key":         edit(good, "pull/2\n", "pull/2\n  pr-link: https://example.com/pull/2\n"),
		"a control character":    "# \x1b\n\n" + good,
	}
}

func TestARepairIsJudgedOnWhatElseItChanges(t *testing.T) {
	good := file(1, 2, 3, 4)
	for name, base := range breakages() {
		for head, want := range map[string]string{
			good:                            "",
			file(1, 2, 3, 4, 5):             "last",
			file(1, 2, 5, 3, 4):             "early",
			file(2, 3, 4):                   "removed",
			file(1, 2, 3):                   "removed",
			file(1, 2, 4):                   "removed",
			edit(good, "Change 1", "Other"): "edited",
			edit(good, "Change 3", "Other"): "edited",
		} {
			if got := judge(t, base, head); got != want {
				t.Errorf("%s: got %q, want %q for\n%s", name, got, want, head)
			}
		}
	}
}

func TestWhatARepairMayDoToTheDamagedPart(t *testing.T) {
	good, broken := file(1, 2, 3, 4), breakages()
	versions := entry(1) + "\n<<<<<<< a\n" + entry(2) + "=======\n" + edit(entry(2), "Change", "Other") + ">>>>>>> b\n"
	for name, c := range map[string]struct{ base, head, want string }{
		"reword the broken line":    {broken["an escape"], edit(good, "Change 2", "Other"), "lost"},
		"remove the broken entry":   {broken["an escape"], file(1, 3, 4), "lost"},
		"remove stray text":         {edit(good, "pull/2\n", "pull/2\nstray\n"), good, "lost"},
		"a field below the link":    {edit(good, "pull/2\n", "pull/2\n evals-only: true\n"), edit(good, "pull/2\n", "pull/2\n  evals-only: true\n"), ""},
		"remove the entry above it": {edit(good, "pull/2\n", "pull/2\nstray\n"), file(1, 3, 4), "removed lost"},
		"restore a first line":      {edit(good, "- config-keys:\n    - key-3", "    - key-3"), good, ""},
		"choose a version":          {versions, file(1, 2), "lost"},
		"order a conflict's sides":  {broken["a conflict of entries"], file(1, 3, 2, 4), ""},
		"reword a sound line":       {broken["a tab"], edit(good, "Change 2", "Other"), "edited"},
		"name another config":       {broken["an escape"], edit(good, "key-2", "key-9"), "early lost"},
		"append and leave a marker": {broken["a marker in an entry"], broken["a marker in an entry"] + "\n" + entry(5), "last"},
		"append and leave a block":  {broken["a conflict as git cuts"], broken["a conflict as git cuts"] + "\n" + entry(5), "last"},
	} {
		if got := judge(t, c.base, c.head); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFixDoesNotUndoARepair(t *testing.T) {
	for name, base := range breakages() {
		if _, err := fix([]byte(base), []byte(file(1, 2, 3, 4)), ""); !errors.Is(err, ErrBrokenBase) {
			t.Errorf("%s: %v", name, err)
		}
	}
	base := breakages()["a marker at the top"]
	if _, err := fix([]byte(base), []byte(base+"\n"+entry(5)), ""); !errors.Is(err, ErrBrokenBase) {
		t.Errorf("a marker that the base has: %v", err)
	}
}

func TestTheChangelogHasNoMergeKeys(t *testing.T) {
	merged, _ := parseEntry([]byte("- config-keys: [a]\n  <<: {description: [b]}"))
	if errs := SyntaxErrors(merged.Parse()); len(errs) != 1 || errs[0].Line != 2 {
		t.Errorf("got %v", errs)
	}
}
