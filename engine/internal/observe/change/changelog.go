package change

import (
	"bytes"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// ChangelogChange is what the change does to the changelog.
type ChangelogChange struct {
	File         string                `json:"file"`
	Changed      bool                  `json:"changed"`
	EntriesKnown bool                  `json:"entries_known"`
	Repairs      bool                  `json:"repairs,omitempty"`
	LostConfigs  []string              `json:"lost_configs,omitempty"`
	Added        []AddedEntry          `json:"added"`
	History      []OldEntry            `json:"history"`
	Deviations   []changelog.Deviation `json:"deviations"`
}

// AddedEntry is a new changelog entry.
type AddedEntry struct {
	Index int            `json:"index"`
	Value map[string]any `json:"value"`
	Last  bool           `json:"last"`
	Keys  []KeyPattern   `json:"keys"`
}

// KeyPattern is one key or wildcard of an entry, with what it matches.
type KeyPattern struct {
	Field   string   `json:"field"`
	Index   int      `json:"index"`
	Pattern string   `json:"pattern"`
	Head    []string `json:"head"`
	Base    []string `json:"base"`
	Nearest string   `json:"nearest"`
}

// OldEntry is an entry of the base that the change disturbs.
type OldEntry struct {
	Change  string   `json:"change"`
	Line    int      `json:"line"`
	Link    string   `json:"link"`
	NewLink string   `json:"new_link"`
	Configs []string `json:"configs"`
}

// newChangelog describes a changelog to which nothing has happened.
func (g *gatherer) newChangelog() *ChangelogChange {
	g.input.Changelog = &ChangelogChange{
		File: g.head.ChangelogPath(), EntriesKnown: true,
		Added: []AddedEntry{}, History: []OldEntry{}, Deviations: []changelog.Deviation{},
	}
	return g.input.Changelog
}

func (g *gatherer) addChangelog() (err error) {
	change := g.newChangelog()
	before, after := g.base.ReadFile(g.base.ChangelogPath()), g.head.ReadFile(change.File)
	change.Changed = before.Absent != after.Absent || !bytes.Equal(before.Raw, after.Raw)
	g.addStillBroken(before, after)
	if !change.Changed {
		return nil
	}
	if before.Err != nil && !before.Absent {
		before, change.Repairs = readable(before), after.Err == nil
	}

	if !bytes.HasSuffix(before.Raw, []byte("\n")) && string(after.Raw) == string(before.Raw)+"\n" {
		change.Repairs = true
	}

	diff, failure := changelog.Diff{}, after.Err
	if failure == nil {
		diff, failure = changelog.Compare(changelog.LF(before.Text), changelog.LF(after.Text))
	}
	s := source{project: g.head, category: "changelog", file: change.File}
	if failure != nil {
		change.EntriesKnown = false
		g.input.Problems = append(g.input.Problems, s.syntax(failure)...)
		return nil
	}
	change.Deviations = append(change.Deviations, diff.Deviations(before.Raw, after.Raw)...)
	if diff.Edited, err = g.withoutSchemaRepairs(diff.Edited); err != nil {
		return err
	}
	g.addHistory(diff, s)
	for _, entry := range diff.Added {
		if err := g.addEntry(entry, diff.IsLast(entry)); err != nil {
			return err
		}
	}
	return g.addRepair(diff.Repair, before, after)
}

func (g *gatherer) addHistory(diff changelog.Diff, s source) {
	change := g.input.Changelog
	add := func(kind string, before changelog.Entry, line int, newLink string) {
		configs := []string{}
		for _, pattern := range before.Node().Get("config-keys").Elements() {
			configs = append(configs, matching(pattern.Str(), g.baseKeys)...)
		}
		change.History = append(change.History, OldEntry{Change: kind, Line: line, Link: before.Link(), NewLink: newLink, Configs: configs})
	}
	for _, entry := range diff.Removed {
		add("removed", entry, diff.LineOfRemoved(entry), "")
	}
	for _, pair := range diff.Moved {
		add("moved", pair.Before, pair.After.Line, pair.After.Link())
	}
	for _, pair := range diff.Edited {
		// Text that breaks the entry above it, such as a misindented new entry, is one mistake.
		if errs := changelog.SyntaxErrors(pair.After.Parse()); len(errs) > 0 {
			change.EntriesKnown = false
			g.input.Problems = append(g.input.Problems, s.syntax(errs...)...)
		} else if pair.LinkOnly() {
			add("link", pair.Before, pair.After.Line, pair.After.Link())
		} else {
			add("edited", pair.Before, pair.After.Line, pair.After.Link())
		}
	}
	for _, pair := range diff.Kept {
		if pair.Respelled() && len(changelog.SyntaxErrors(pair.Before.Parse())) == 0 {
			g.input.Problems = append(g.input.Problems, s.syntax(changelog.SyntaxErrors(pair.After.Parse())...)...)
		}
	}
}

func (g *gatherer) addEntry(entry changelog.Entry, last bool) error {
	change := g.input.Changelog
	problems, fields, err := entryProblems(g.head, entry.Parse())
	g.input.Problems = append(g.input.Problems, problems...)
	if fields["config-keys"] == nil {
		change.EntriesKnown = false
	}
	if fields == nil {
		return err
	}
	added := AddedEntry{Index: entry.Index, Value: fields, Last: last, Keys: []KeyPattern{}}
	for _, field := range []string{"config-keys", "retired-keys"} {
		patterns, _ := fields[field].([]any)
		for i, item := range patterns {
			pattern, _ := item.(string)
			key := KeyPattern{Field: field, Index: i, Pattern: pattern, Head: matching(pattern, g.headKeys), Base: matching(pattern, g.baseKeys)}
			if len(key.Head) == 0 {
				key.Nearest = g.nearestKey(pattern)
			}
			added.Keys = append(added.Keys, key)
		}
	}
	change.Added = append(change.Added, added)
	return err
}

// nearestKey prefers a config that the change touches: hundreds of keys differ by a letter or two.
func (g *gatherer) nearestKey(pattern string) string {
	if nearest := suggest.Nearest(pattern, g.edited); nearest != "" {
		return nearest
	}
	return suggest.Nearest(pattern, g.headKeys)
}

func matching(pattern string, keys []string) []string {
	matches := []string{}
	for _, key := range keys {
		if changelog.Matches(pattern, key) {
			matches = append(matches, key)
		}
	}
	return matches
}

func (e AddedEntry) selected() []string {
	var keys []string
	for _, key := range e.Keys {
		if key.Field == "config-keys" {
			keys = append(keys, key.Head...)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (c *ChangelogChange) selected() map[string]bool {
	selected := map[string]bool{}
	for _, entry := range c.Added {
		for _, key := range entry.selected() {
			selected[key] = true
		}
	}
	return selected
}

// sectionsOf lists a changelog's entries, numbered as changelog.Compare numbers them. Unless all
// must parse, it finds those of a broken file too.
func sectionsOf(text []byte, parseAll bool) ([]*yamldoc.Section, *yamldoc.Error) {
	sections, err := yamldoc.Sections(text, yamldoc.List, func([]byte) bool { return !parseAll })
	if err == nil || parseAll {
		return sections, err
	}
	for _, entry := range changelog.Salvage(text) {
		sections = append(sections, entry.Section)
	}
	return sections, nil
}
