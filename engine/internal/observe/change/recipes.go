package change

import (
	"maps"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// RecipeUse is one row's use of a recipe.
type RecipeUse = recipe.Use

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
}

// addUnresolvedRecipes names the recipes of edited configs, and of the users of changed recipes,
// that do not resolve. It leaves out the ones that recipe/reference reports: those that upstream
// requires and that the change itself breaks.
func (g *gatherer) addUnresolvedRecipes(after, before *recipe.Loader, users map[string]bool) {
	var found []unresolvedRecipe
	keys := map[unresolvedRecipe][]string{}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(g.edited), maps.Keys(users))))) {
		for _, one := range unresolvedRecipes(after, key) {
			// An absent recipe holds nothing to judge, but it keeps the config's others from being compared.
			if one.failure == recipe.Absent && (!one.required || !users[key]) {
				continue
			}
			if one.required && !slices.Contains(unresolvedRecipes(before, key), one) {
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
	uses := []RecipeUse{}
	for _, reference := range recipes.References(config) {
		// Rows that run one script, or one recipe of the older layouts, add nothing to each other.
		if !reference.Required && slices.ContainsFunc(uses, func(use RecipeUse) bool {
			return use.File == reference.File && use.Selector == reference.Selector
		}) {
			continue
		}
		uses = append(uses, recipes.Use(reference))
	}
	return uses
}
