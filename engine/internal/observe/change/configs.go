package change

import (
	"bytes"
	"maps"
	"reflect"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

func (g *gatherer) addConfigs() error {
	g.addMasterProblems()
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

	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		old, now := g.base.Lookup(key), g.head.Lookup(key)
		change := ConfigChange{Changed: touched[key] && (old == nil || now == nil || !sameData(old, now))}
		if old != nil {
			change.File = old.Master.Path
			if change.Base, err = describe(before, old, withRecipes[key]); err != nil {
				return err
			}
		}
		if now != nil {
			change.File = now.Master.Path
			if change.Head, err = describe(after, now, withRecipes[key]); err != nil {
				return err
			}
		}
		g.input.Configs[key] = change
		if touched[key] && now != nil {
			if err := g.addConfigProblems(old, now); err != nil {
				return err
			}
		}
	}
	return g.addSelectedProblems()
}

func (g *gatherer) addMasterProblems() {
	g.input.ConfigsKnown = true
	for i, after := range g.head.Masters {
		before := g.base.Masters[i]
		neverThere := before.Absent && after.Absent
		if (before.Err != nil && !before.Absent) || (after.Err != nil && !neverThere) {
			g.input.ConfigsKnown = false
		}
		if after.Absent != before.Absent || !bytes.Equal(before.Raw, after.Raw) || g.touches(after.Path) {
			g.input.Problems = append(g.input.Problems, source{project: g.head, category: "config", file: after.Path}.syntax(after.Err)...)
		}
	}
	inSameFile := func(config *project.Config) bool {
		old := g.base.Lookup(config.Key)
		return old != nil && old.Master.Path == config.Master.Path
	}
	g.input.Problems = append(g.input.Problems, markInherited(repeatedKeys(g.head, inSameFile), repeatedKeys(g.base, anyConfig))...)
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
	for _, key := range g.baseKeys {
		if g.head.Lookup(key) == nil && g.input.ConfigsKnown {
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
	if err != nil || !result.Usable() {
		return side, err
	}
	side.Value = result.Data
	if withRecipes {
		side.Recipes = recipeUses(recipes, config)
	}
	return side, nil
}
