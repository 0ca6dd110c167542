package change

import (
	"slices"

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
	}
	return users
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
