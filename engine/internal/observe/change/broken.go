package change

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// addUnjudged has check/unjudged report something that the other rules could not judge.
func (g *gatherer) addUnjudged(id string, values i18n.Values, problem report.Problem) {
	problem.Rule, problem.Configs = "check/unjudged", append([]string{}, problem.Configs...)
	problem.Message, problem.Help = g.head.Policy.Text(id, values), g.head.Policy.Text(id+".help", values)
	g.input.Problems = append(g.input.Problems, problem)
}

// addBrokenFiles names the masters and runners.yaml that parse neither before the change nor after it.
// It returns a readable text for each broken one of the base that the change edits.
func (g *gatherer) addBrokenFiles() tree.Files {
	var repaired []byte
	for _, after := range g.head.Masters {
		repaired = append(append(repaired, after.Text...), '\n')
	}
	texts := tree.Files{}
	for _, before := range g.base.Masters {
		after := masterAt(g.head, before.Path)
		var stillBroken *yamldoc.Error
		if after != nil {
			stillBroken = masterError(after, nil)
		}
		switch {
		case before.Absent:
		case after != nil && sameFile(before.File, after.File):
			g.addUnparsed(before.File, after.File, stillBroken)
		case masterError(before, sameIn(after, stillBroken)) != nil:
			if after != nil {
				g.addUnparsed(before.File, after.File, stillBroken)
			}
			text, guessed := recoverMapping(textOf(before.File), string(repaired))
			if after == nil || after.Err == nil || after.Absent {
				texts[before.Path], g.guessed = []byte(text), append(g.guessed, guessed...)
			}
		}
	}

	before, after := runnersFile(g.base), runnersFile(g.head)
	if _, err := before.Parse(); err != nil && !before.Absent {
		_, stillBroken := after.Parse()
		if g.addUnparsed(before, after, stillBroken); stillBroken == nil {
			text, _ := recoverMapping(textOf(before), string(after.Text))
			texts[before.Path] = []byte(text)
		}
	}
	return texts
}

func (g *gatherer) addUnparsed(before, after project.File, failure *yamldoc.Error) {
	if failure == nil || after.Absent {
		return
	}
	id, untouched := "unjudged.left-broken", sameFile(before, after)
	if untouched {
		id = "unjudged.broken"
	}
	reason := cueschema.SyntaxProblem(g.head.Policy.Texts(), failure)
	g.addUnjudged(id, i18n.Values{"reason": reason.Message},
		report.Problem{File: after.Path, Line: reason.Line, Column: reason.Column, Advisory: untouched})
}

// sameIn returns a test for whether a master has a config's very text, and parses.
func sameIn(master *project.Master, failure *yamldoc.Error) func(*project.Config) bool {
	if master == nil || failure != nil {
		return nil
	}
	texts := map[string][]byte{}
	for _, config := range master.Configs {
		texts[config.Key] = config.Text
	}
	return func(old *project.Config) bool { return bytes.Equal(old.Text, texts[old.Key]) }
}

// masterError returns why a master does not parse, or nil. sound, if given, spares configs the parsing.
func masterError(master *project.Master, sound func(*project.Config) bool) *yamldoc.Error {
	var sections []*yamldoc.Section
	for _, config := range master.Configs {
		if sound == nil || !sound(config) {
			sections = append(sections, config.Section)
		}
	}
	return cmp.Or(yamldoc.FirstError(master.Text, sections), master.Err)
}

// addMasterProblems reports masters that cannot be read at all, and keys that repeat.
func (g *gatherer) addMasterProblems() {
	g.input.ConfigsKnown = true
	for _, after := range g.head.Masters {
		before := masterAt(g.base, after.Path)
		if after.Err == nil || (after.Absent && g.mayBeAbsent(after)) {
			continue
		}
		g.input.ConfigsKnown = false
		g.unreadable = append(g.unreadable, after)
		if before == nil || !sameFile(before.File, after.File) || g.touches(after.Path) {
			g.input.Problems = append(g.input.Problems, source{project: g.head, category: "config", file: after.Path}.syntax(after.Err)...)
		}
	}
	inSameFile := func(config *project.Config) bool {
		old := g.base.Lookup(config.Key)
		return old != nil && old.Master.Path == config.Master.Path
	}
	g.input.Problems = append(g.input.Problems, markInherited(repeatedKeys(g.head, inSameFile), repeatedKeys(g.base, anyConfig))...)
}

// mayBeAbsent tells whether a master that the settings name was never there, or has only been renamed
// where upstream finds masters by a pattern.
func (g *gatherer) mayBeAbsent(after *project.Master) bool {
	before := g.counterpart(after)
	return before == nil || before.Absent || (g.head.Has(project.AnyMaster) &&
		!slices.ContainsFunc(before.Configs, func(old *project.Config) bool { return g.head.Lookup(old.Key) == nil }))
}

// counterpart returns the base's version of a master of the head, wherever the project was, or nil.
func (g *gatherer) counterpart(after *project.Master) *project.Master {
	return masterAt(g.base, g.base.Path(strings.TrimPrefix(after.Path, g.head.Dir+"/")))
}

// unreadableKeys returns the keys that the masters which cannot be read seem to hold, or held before the change.
func (g *gatherer) unreadableKeys() []string {
	var keys []string
	for _, after := range g.unreadable {
		written, _ := topEntries(slices.Collect(strings.Lines(textOf(after.File))), nil)
		keys = append(keys, written...)
		if before := g.counterpart(after); before != nil {
			for _, config := range before.Configs {
				keys = append(keys, config.Key)
			}
		}
	}
	return keys
}

// addUnjudgedKeys lists the keys of new entries that may name configs which cannot be read.
func (g *gatherer) addUnjudgedKeys() {
	keys := g.unreadableKeys()
	// Of a file that is too large, for one, nothing at all is known.
	anyKey := slices.ContainsFunc(g.unreadable, func(master *project.Master) bool { return master.Raw == nil && !master.Absent })
	for _, entry := range g.input.Changelog.Added {
		for i, key := range entry.Keys {
			if len(key.Head) == 0 && (anyKey || len(matching(key.Pattern, keys)) > 0) {
				g.input.UnjudgedKeys = append(g.input.UnjudgedKeys, key.Pattern)
				entry.Keys[i].Nearest = ""
			}
		}
	}
}

// addIgnoredMasters names files that look like masters and that no rule reads.
func (g *gatherer) addIgnoredMasters() {
	for _, master := range g.head.Ignored {
		before, _ := g.base.Tree.Read(master.Path) // Gather asks the tree for failures.
		g.addUnjudged("unjudged.other-layout", i18n.Values{"project": path.Dir(g.head.Masters[0].Path)},
			report.Problem{File: master.Path, Line: 1, Column: 1, Advisory: bytes.Equal(before, master.Raw) && g.base.Dir == g.head.Dir})
	}
	for _, file := range g.input.Files {
		looksLikeMaster := slices.ContainsFunc(g.head.Settings.MasterPatterns, func(pattern string) bool {
			matched, _ := path.Match(pattern, file.Path)
			return matched
		})
		if looksLikeMaster && !g.head.Has(project.AnyMaster) && file.Status != "deleted" && masterAt(g.head, file.Path) == nil {
			g.addUnjudged("unjudged.not-a-master", i18n.Values{"masters": g.head.Settings.Masters},
				report.Problem{File: file.Path, Line: 1, Column: 1, Advisory: true})
		}
	}
}

func masterAt(p *project.Project, path string) *project.Master {
	if i := slices.IndexFunc(p.Masters, func(master *project.Master) bool { return master.Path == path }); i >= 0 {
		return p.Masters[i]
	}
	return nil
}

func runnersFile(p *project.Project) project.File { return p.ReadFile(p.RunnersPath()) }

func sameFile(a, b project.File) bool { return a.Absent == b.Absent && bytes.Equal(a.Raw, b.Raw) }

// textOf returns a file's text, or what is left of it if its encoding is wrong.
func textOf(file project.File) string {
	if file.Text != nil {
		return string(file.Text)
	}
	return strings.ToValidUTF8(string(file.Raw), "")
}
