package fix

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
)

// plan is the answer of policy/fix/fix.rego, which describes it.
type plan struct {
	Entries []string           `json:"entries"`
	Recipes []string           `json:"recipes"`
	Left    []json.RawMessage  `json:"left"`
	Entry   changelog.NewEntry `json:"entry"`
}

func (w *work) plan(ctx context.Context, facts change.Facts, entryKeys []string) (p plan, err error) {
	input := struct {
		change.Input
		EntryKeys []string `json:"entry_keys,omitempty"`
	}{facts.Input, entryKeys}
	err = w.Policy.Eval(ctx, "data.klaud.fix.plan", input, &p)
	return p, err
}

// checkAppendable refuses a changelog in which a new entry could not be read.
func checkAppendable(head *project.Project) error {
	file := head.ReadFile(head.ChangelogPath())
	if file.Absent {
		return nil
	}
	if problem := cmp.Or(file.Err, changelog.FirstError(changelog.LF(file.Text))); problem != nil {
		return fmt.Errorf("no entry can be appended: %w", cueschema.SyntaxProblem(head.Policy.Texts(), problem).In(file.Path))
	}
	return nil
}

// withdrawn is a changelog without the entry that an earlier fix or bump wrote. Where there is no
// such entry, it has only text.
type withdrawn struct {
	text []byte
	keys []string
	link string
}

// withdrawEntry takes the change's last entry out if it is, byte for byte, the one that would be
// written now. So a pull request keeps one entry, and what a person wrote is never rewritten.
func (w *work) withdrawEntry(ctx context.Context, facts change.Facts) (withdrawn, error) {
	path, added := facts.Head.ChangelogPath(), facts.Input.Changelog.Added
	whole := withdrawn{text: facts.Head.ReadFile(path).Raw}
	if len(added) == 0 {
		return whole, nil
	}
	last, keys := added[len(added)-1], []string{}
	for _, key := range last.Keys {
		keys = append(keys, key.Pattern)
	}
	p, err := w.plan(ctx, facts, keys)
	if err != nil {
		return whole, err
	}
	p.Entry.Link, _ = last.Value["pr-link"].(string)
	anothers := w.Pull > 0 && !slices.Contains([]string{placeholder(facts.Head), facts.Head.PullURL(w.Pull)}, p.Entry.Link)
	if rest, found := changelog.CutLast(facts.Base.ReadFile(path).Raw, whole.text, p.Entry); found && !anothers {
		return withdrawn{text: rest, keys: keys, link: p.Entry.Link}, nil
	}
	return whole, nil
}

func placeholder(p *project.Project) string { return p.Settings.PullURL + "XXX" }

// appendEntry appends one entry, for some configs and for those of the entry that was withdrawn.
func (w *work) appendEntry(ctx context.Context, facts change.Facts, keys []string, last withdrawn) error {
	p, err := w.plan(ctx, facts, slices.Concat(keys, last.keys))
	if err != nil {
		return err
	}
	entry, file := p.Entry, facts.Head.ReadFile(facts.Head.ChangelogPath())
	if len(entry.Keys) == 0 {
		if last.keys != nil {
			w.set(file.Path, last.text, w.Policy.Text("fix.entry-removed", nil))
		}
		return nil
	}
	if entry.Link = cmp.Or(last.link, placeholder(facts.Head)); w.Pull > 0 {
		entry.Link = facts.Head.PullURL(w.Pull)
	}
	text := changelog.Append(last.text, entry)
	if bytes.Equal(text, file.Raw) {
		return nil
	}
	done := "fix.entry"
	if last.keys != nil {
		done = "fix.entry-rewritten"
	}
	notes := []i18n.Text{w.Policy.Text(done, i18n.Values{"keys": slices.Concat(entry.Keys, entry.RetiredKeys)})}
	for _, line := range entry.Description {
		notes = append(notes, w.Policy.Text("fix.entry-says", i18n.Values{"line": line}))
	}
	if entry.Link == placeholder(facts.Head) {
		notes = append(notes, w.Policy.Text("fix.placeholder", nil))
	}
	w.set(file.Path, text, notes...)
	return nil
}
