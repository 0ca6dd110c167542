package change

import (
	"maps"
	"slices"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// RecipeUse is one row's use of a recipe.
type RecipeUse struct {
	recipe.Use
	Rows  []RecipeRow `json:"rows"`
	Shell *Shell      `json:"shell,omitempty"`

	Unused bool `json:"unused,omitempty"`
}

// RecipeRow is a row that runs a recipe.
type RecipeRow struct {
	Path     []string `json:"path"`
	ForEvals bool     `json:"for_evals"`
}

// MissingScript is a row whose shell recipe does not exist.
type MissingScript = recipe.MissingScript

// addRecipeFiles reports bad YAML in changed recipes, and returns the keys of the configs that run them.
func (g *gatherer) addRecipeFiles(after, before *recipe.Loader) map[string]bool {
	users := map[string]bool{}
	for _, changed := range g.input.Files {
		if !after.MayHold(changed.Path) {
			continue
		}
		configs := after.Users(changed.Path)
		if changed.Status == "deleted" {
			configs = append(configs, before.Users(changed.Path)...)
		} else {
			g.addRecipeSyntax(after.File(changed.Path))
		}
		for _, config := range configs {
			users[config.Key] = true
		}
		if names := after.UnreadableUsers(changed.Path); len(names) > 0 {
			problem := g.unjudgedRecipe(changed.Path, "recipe.unknown-users", i18n.Values{"names": names})
			g.input.Problems = append(g.input.Problems, problem)
		}
	}
	g.addUnresolvedRecipes(after, before, users)
	return users
}

// unresolvedRecipe is a recipe, or a selection of its variants, that rules cannot look into.
type unresolvedRecipe struct {
	file, selector string
	failure        recipe.Failure
	required       bool
	script         bool
}

// addUnresolvedRecipes names the recipes of edited configs, and of the users of changed recipes,
// that do not resolve. It leaves out the ones that recipe/reference and recipe/script report: required
// recipes and scripts that the change itself breaks.
func (g *gatherer) addUnresolvedRecipes(after, before *recipe.Loader, users map[string]bool) {
	var found []unresolvedRecipe
	keys := map[unresolvedRecipe][]string{}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(g.edited), maps.Keys(users))))) {
		inherited := sync.OnceValue(func() []unresolvedRecipe { return unresolvedRecipes(before, key) })
		for _, one := range unresolvedRecipes(after, key) {
			// An absent recipe holds nothing to judge, but it keeps the config's others from being compared.
			if one.failure == recipe.Absent && (!one.required || !users[key]) {
				continue
			}
			if (one.required || one.script && g.touches(one.file)) && !slices.Contains(inherited(), one) {
				continue
			}
			if one.failure != recipe.NoBlock && one.failure != recipe.NoIndex {
				one.selector = "" // Rows that fail for one reason are one mistake.
			}
			if keys[one] == nil {
				found = append(found, one)
			}
			keys[one] = slices.Compact(append(keys[one], key))
		}
	}
	for _, one := range found {
		problem := g.unjudgedRecipe(one.file, "recipe.unjudged", i18n.Values{
			"recipe": recipe.Reference{File: one.file, Selector: one.selector}.String(), "fault": string(one.failure), "keys": keys[one],
		})
		problem.Configs = keys[one]
		problem.Advisory = !one.required || one.failure != recipe.Unreadable || !g.touches(one.file)
		if err := after.File(one.file).Err; err != nil {
			problem.Line, problem.Column = max(err.Line, 1), max(err.Column, 1)
		}
		g.input.Problems = append(g.input.Problems, problem)
	}
}

func unresolvedRecipes(recipes *recipe.Loader, key string) []unresolvedRecipe {
	config := recipes.Project.Lookup(key)
	if config == nil {
		return nil
	}
	var found []unresolvedRecipe
	for _, reference := range recipes.References(config) {
		if _, failure := recipes.Variants(reference); failure != "" {
			found = append(found, unresolvedRecipe{file: reference.File, selector: reference.Selector, failure: failure, required: reference.Required})
		} else if reference.IsScript() && !recipes.File(reference.File).ScriptParses() {
			found = append(found, unresolvedRecipe{file: reference.File, failure: recipe.Unreadable, script: true})
		}
	}
	return found
}

func (g *gatherer) unjudgedRecipe(file, text string, values i18n.Values) report.Problem {
	return report.Problem{
		Rule: "check/unjudged", File: file, Line: 1, Column: 1, Advisory: true, Configs: []string{},
		Message: g.head.Policy.Text(text, values), Help: g.head.Policy.Text(text+".help", values),
	}
}

func (g *gatherer) addRecipeSyntax(file *recipe.File) {
	s := source{project: g.head, category: "config", file: file.Path}
	problems := s.syntax(file.Err)
	if file.Document != nil {
		problems = s.syntax(file.Document.Duplicates...)
	}
	for _, problem := range problems {
		problem.Advisory = true
		g.input.Problems = append(g.input.Problems, problem)
	}
}

func recipeUses(recipes *recipe.Loader, config *project.Config) []RecipeUse {
	uses, latest := []RecipeUse{}, map[string]int{}
	for _, reference := range recipes.References(config) {
		// Rows that run one script, or one recipe of the older layouts, share a use.
		i, known := latest[reference.String()]
		if !known || reference.Required {
			i, uses = len(uses), append(uses, RecipeUse{Use: recipes.Use(reference)})
			latest[reference.String()] = i
			if file := recipes.File(reference.File); reference.IsScript() && file.Err == nil {
				uses[i].Shell = parseShell(string(file.Text))
			}
		}
		uses[i].Rows = append(uses[i].Rows, RecipeRow{Path: reference.Row(), ForEvals: reference.ForEvals})
	}
	return uses
}

// markUnused marks the recipes of a config's base side that the head keeps, although nothing runs them there.
func markUnused(old []RecipeUse, after *recipe.Loader, now *project.Config) {
	unused := map[string]bool{}
	if now != nil && len(old) > 0 {
		for _, reference := range after.References(now) {
			unused[reference.File] = false
		}
	}
	for i, use := range old {
		if _, known := unused[use.File]; !known {
			unused[use.File] = !after.File(use.File).Absent && len(after.Users(use.File)) == 0 && len(after.UnreadableUsers(use.File)) == 0
		}
		old[i].Unused = unused[use.File]
	}
}
