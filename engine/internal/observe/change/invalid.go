package change

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
)

// judgeInvalid stands in for the comparison of points when the base's schema errors leave a side of a
// config without a value. It finds an edit other than a fix, and names the config as not fully judged.
func (g *gatherer) judgeInvalid(change *ConfigChange, old, now *project.Config) error {
	if now.Node() == nil || (change.Head.Value != nil && (old == nil || change.Base.Value != nil)) {
		return nil
	}
	if change.Head.Value == nil || g.input.Changelog.selected()[now.Key] {
		g.addUnjudged("unjudged.config", i18n.Values{"key": now.Key},
			report.Problem{File: now.Master.Path, Line: now.Line, Column: 1, Configs: []string{now.Key}, Advisory: true})
	}
	if old == nil || !change.Changed {
		return nil
	}
	fixed, err := g.fixedProblems(old, now)
	for _, path := range edits(old.Node().Data(), now.Node().Data(), []string{}) {
		isFix := slices.ContainsFunc(fixed, func(problem report.Problem) bool {
			return len(problem.Path) > 0 && slices.Equal(problem.Path, path[:min(len(path), len(problem.Path))])
		})
		if !isFix {
			change.UncomparedEdit = &Edit{Path: path}
			break
		}
	}
	return err
}

// fixedProblems returns the mistakes of a config that the change removes.
func (g *gatherer) fixedProblems(old, now *project.Config) ([]report.Problem, error) {
	if slices.Contains(g.guessed, old.Key) {
		// They would be the gaps that the guess left, and not mistakes of the base.
		return nil, nil
	}
	before, err := configProblems(g.base, old)
	if err != nil {
		return nil, err
	}
	after, err := configProblems(g.head, now)
	return slices.DeleteFunc(markInherited(before, after), func(problem report.Problem) bool { return problem.Inherited }), err
}

// edits returns the paths at which two values differ, apart from lists that only lose items.
func edits(old, now any, path []string) [][]string {
	if reflect.DeepEqual(old, now) {
		return nil
	}
	var found [][]string
	oldMap, wasMap := old.(map[string]any)
	nowMap, isMap := now.(map[string]any)
	oldList, wasList := old.([]any)
	nowList, isList := now.([]any)
	switch {
	case wasMap && isMap:
		both := maps.Clone(oldMap)
		maps.Copy(both, nowMap)
		for _, name := range slices.Sorted(maps.Keys(both)) {
			found = append(found, edits(oldMap[name], nowMap[name], append(slices.Clip(path), name))...)
		}
	case wasList && isList:
		for i, item := range nowList {
			if slices.ContainsFunc(oldList, func(other any) bool { return reflect.DeepEqual(item, other) }) {
				continue
			}
			var before any
			if i < len(oldList) {
				before = oldList[i]
			}
			found = append(found, edits(before, item, append(slices.Clip(path), strconv.Itoa(i)))...)
		}
	default:
		found = [][]string{path}
	}
	return found
}

// wordsOfBrokenEntries returns the words of the changelog's new lines if some entry cannot be read.
// A config that none of them matches has no entry for certain.
func (g *gatherer) wordsOfBrokenEntries() []string {
	if g.input.Changelog.EntriesKnown {
		return nil
	}
	old := map[string]int{}
	for line := range strings.Lines(textOf(g.base.ReadFile(g.base.ChangelogPath()))) {
		old[strings.TrimSpace(line)]++
	}
	var words []string
	for line := range strings.Lines(textOf(g.head.ReadFile(g.head.ChangelogPath()))) {
		line = strings.TrimSpace(line)
		if old[line]--; old[line] < 0 {
			words = append(words, wordsOf(line)...)
		}
	}
	return words
}

func anyMatches(patterns []string, key string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return changelog.Matches(strings.TrimPrefix(pattern, "-"), key) })
}
