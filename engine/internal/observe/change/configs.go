package change

import (
	"bytes"
	"maps"
	"reflect"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

func (g *gatherer) addConfigs() error {
	g.addMasterProblems()
	g.addUnjudgedKeys()
	before, err := recipe.Open(g.base)
	if err != nil {
		return err
	}
	after, err := recipe.Open(g.head)
	if err != nil {
		return err
	}
	touched, withRecipes := g.touchedConfigs(), g.addRecipeFiles(after, before)
	maps.Copy(withRecipes, touched)
	wanted := g.input.Changelog.selected()
	maps.Copy(wanted, withRecipes)

	unread := g.wordsOfBrokenEntries()
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		change, err := g.addConfig(key, before, after, touched[key], withRecipes[key])
		if err != nil {
			return err
		}
		change.MaybeNamed = anyMatches(unread, key)
		g.input.Configs[key] = change
	}
	return g.addSelectedProblems()
}

// addConfig describes a config on both sides of the change, with its problems if the change touches it.
func (g *gatherer) addConfig(key string, before, after *recipe.Loader, touched, withRecipes bool) (change ConfigChange, err error) {
	old, now := g.base.Lookup(key), g.head.Lookup(key)
	change.Changed = touched && (old == nil || now == nil || !sameData(old, now))
	known := len(g.input.Problems)
	if touched && now != nil {
		if err := g.addConfigProblems(old, now); err != nil {
			return change, err
		}
	}
	// What follows from the change's own schema error would only repeat it.
	refused := slices.ContainsFunc(g.input.Problems[known:], func(problem report.Problem) bool {
		return !problem.Advisory && !problem.Inherited && !problem.UnknownField
	})
	if old != nil {
		change.File = old.Master.Path
		if change.Base, err = describe(before, old, withRecipes); err != nil {
			return change, err
		}
		markUnused(change.Base.Recipes, after, now)
	}
	if now == nil {
		return change, nil
	}
	change.File = now.Master.Path
	if change.Head, err = describe(after, now, withRecipes); err != nil {
		return change, err
	}
	if refused && change.Head.Value == nil {
		change.Head.Recipes, change.Head.MissingScripts = []RecipeUse{}, nil
		return change, nil
	}
	err = g.judgeInvalid(&change, old, now)
	return change, err
}

func (g *gatherer) editedKeys() []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(g.headKeys)), func(key string) bool {
		old := g.base.Lookup(key)
		return old != nil && g.base.Layout == g.head.Layout && sameEntry(old, g.head.Lookup(key))
	})
}

// touchedConfigs returns the keys whose text or value differs, or that exist on one side only.
func (g *gatherer) touchedConfigs() map[string]bool {
	touched := map[string]bool{}
	for _, key := range g.edited {
		touched[key] = true
	}
	mayRemain := g.unreadableKeys()
	for _, key := range g.baseKeys {
		if g.head.Lookup(key) == nil && !slices.Contains(mayRemain, key) {
			touched[key] = true
		}
	}
	return touched
}

// sameEntry parses only where the text alone does not decide.
func sameEntry(old, now *project.Config) bool {
	if old.Standalone && now.Standalone {
		return bytes.Equal(old.Text, now.Text)
	}
	return bytes.Equal(old.Text, now.Text) && sameData(old, now) && len(now.Parse().Duplicates) == 0
}

func sameData(a, b *project.Config) bool {
	return reflect.DeepEqual(a.Node().Data(), b.Node().Data())
}

func describe(recipes *recipe.Loader, config *project.Config, withRecipes bool) (*ConfigSide, error) {
	side := &ConfigSide{Image: config.Image(), Comments: []Comment{}, Recipes: []RecipeUse{}}
	for i, line := range bytes.SplitN(config.Text, []byte("\n"), config.Line-config.FirstLine+1) {
		if bytes.HasPrefix(line, []byte("#")) && config.FirstLine+i < config.Line {
			side.Comments = append(side.Comments, Comment{Line: config.FirstLine + i, Text: string(bytes.TrimSpace(line))})
		}
	}
	result, err := config.Check()
	if err != nil {
		return nil, err
	}
	if result.Usable() {
		side.Value = result.Data
	}
	if withRecipes && config.Node() != nil {
		side.Recipes, side.MissingScripts = recipeUses(recipes, config), recipes.MissingScripts(config)
	}
	return side, nil
}
