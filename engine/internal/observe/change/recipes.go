package change

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// RecipeUse is one row's use of a recipe.
type RecipeUse struct {
	File     string       `json:"file"`
	Selector string       `json:"selector"`
	Path     []string     `json:"path"`
	Required bool         `json:"required"`
	Fault    recipe.Fault `json:"fault,omitempty"`
	Script   string       `json:"script,omitempty"`
	Variants []Variant    `json:"variants"`
}

// Variant is a recipe as it runs.
type Variant struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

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
		variants, fault := recipes.Variants(reference)
		use := RecipeUse{
			File: reference.File, Selector: reference.Selector, Path: reference.At,
			Required: reference.Required, Fault: fault, Variants: []Variant{},
		}
		for _, variant := range variants {
			use.Variants = append(use.Variants, Variant{Name: variant.Name, Value: variant.Root.Data()})
		}
		if reference.IsScript() {
			use.Script = scriptDigest(recipes.File(reference.File).Text)
		}
		uses = append(uses, use)
	}
	return uses
}

func scriptDigest(script []byte) string {
	digest := sha256.New()
	for line := range bytes.Lines(script) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			digest.Write(append(slices.Clip(line), '\n'))
		}
	}
	return hex.EncodeToString(digest.Sum(nil))
}
