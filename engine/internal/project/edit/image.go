package edit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Image sets the image of some configs, in their master file and wherever a recipe repeats it.
// It refuses an edit that would also change another config, through an anchor or a shared recipe.
func Image(recipes *recipe.Loader, keys []string, image string) (tree.Files, error) {
	if err := imageref.Ref(image).Validate(); err != nil {
		return nil, err
	}
	edits := newSplices()
	for _, key := range keys {
		config, err := recipes.Project.Config(key)
		if err != nil {
			return nil, err
		}
		node := config.Node().Get("image")
		if node == nil {
			return nil, fmt.Errorf("%s:%d: %s has no image to edit", config.Master.Path, config.Line, key)
		}
		if err := edits.setScalar(config.Master.File, node, image); err != nil {
			return nil, err
		}
		if err := edits.setRecipeImages(recipes, config, config.Image(), image); err != nil {
			return nil, err
		}
	}
	if err := edits.checkNotShared(recipes, keys); err != nil {
		return nil, err
	}
	return edits.apply()
}

// RecipeImages writes a config's image where its recipes repeat it, after the master has moved from
// the image old. It refuses to change a recipe for a config that has another image.
func RecipeImages(recipes *recipe.Loader, key, old string) (tree.Files, error) {
	config, err := recipes.Project.Config(key)
	if err != nil {
		return nil, err
	}
	image, edits := config.Image(), newSplices()
	if err := imageref.Ref(image).Validate(); err != nil {
		return nil, err
	}
	if err := edits.setRecipeImages(recipes, config, cmp.Or(old, image), image); err != nil {
		return nil, err
	}
	var alike []string
	for path := range edits.changes {
		for _, user := range recipes.Users(path) {
			if sameImage(user.Image(), image) {
				alike = append(alike, user.Key)
			}
		}
	}
	if err := edits.checkNotShared(recipes, alike); err != nil {
		return nil, err
	}
	return edits.apply()
}

func (s splices) setRecipeImages(recipes *recipe.Loader, config *project.Config, from, to string) error {
	if err := checkRecipesReadable(recipes, config); err != nil {
		return err
	}
	for _, place := range recipeImages(recipes, config) {
		if !place.follows(from, to) {
			continue
		}
		if err := s.setScalar(place.file, place.node, spelledLike(place.node.Text, from, to)); err != nil {
			return err
		}
	}
	return nil
}

type imagePlace struct {
	file project.File
	node *yamldoc.Node
	// mustMatch is set for a field that may hold no image but the config's.
	mustMatch bool
}

// follows tells whether the place changes when its config moves from one image to another.
// The rule recipe/image reports the same places when they are left behind.
func (p imagePlace) follows(from, to string) bool {
	return p.mustMatch || (sameImage(p.node.Text, from) && !sameImage(p.node.Text, to))
}

// sameImage ignores spelling, and a digest that only one of the two has.
func sameImage(a, b string) bool {
	split := func(image string) (name, digest string) {
		name, digest, _ = strings.Cut(strings.TrimPrefix(imageref.Ref(image).Standard(), "docker.io/"), "@")
		return name, digest
	}
	nameA, digestA := split(a)
	nameB, digestB := split(b)
	return nameA == nameB && (digestA == digestB || digestA == "" || digestB == "")
}

// checkRecipesReadable refuses a config with a recipe that may repeat the image unseen.
// An absent recipe may be kept in another repository.
func checkRecipesReadable(recipes *recipe.Loader, config *project.Config) error {
	for _, reference := range recipes.References(config) {
		if _, failure := recipes.Variants(reference); failure != "" && failure != recipe.Absent {
			return fmt.Errorf("%s cannot be read or expanded (%s), and it may repeat the image of %s; fix it first", reference, failure, config.Key)
		}
	}
	return nil
}

// recipeImages finds where a config's recipes name an image. A name without "/" is a cluster's alias.
func recipeImages(recipes *recipe.Loader, config *project.Config) []imagePlace {
	var places []imagePlace
	for _, reference := range recipes.References(config) {
		variants, _ := recipes.Variants(reference)
		for _, variant := range variants {
			for _, field := range slices.Concat(recipes.Settings.ImageFields, recipes.Settings.OtherImageFields) {
				if node := variant.Root.Get(strings.Split(field, ".")...); strings.Contains(node.Str(), "/") {
					mustMatch := !recipes.Project.Has(project.RecipeDirs) && slices.Contains(recipes.Settings.ImageFields, field)
					places = append(places, imagePlace{file: recipes.File(reference.File).File, node: node, mustMatch: mustMatch})
				}
			}
		}
	}
	return places
}

// spelledLike keeps a recipe's "host/path" where only the master uses enroot's "host#path".
func spelledLike(inRecipe, inMaster, image string) string {
	if imageref.Ref(inMaster).IsEnroot() && !imageref.Ref(inRecipe).IsEnroot() {
		return imageref.Ref(image).Standard()
	}
	return image
}

func (s splices) setScalar(file project.File, node *yamldoc.Node, text string) error {
	start, end, ok := yamldoc.Span(file.Text, node)
	if !ok {
		return fmt.Errorf("%s:%d: the image is not written out literally, so it cannot be edited", file.Path, node.Line)
	}
	s.add(file, splice{start, end, text})
	return nil
}

// checkNotShared refuses edits to an image that a config outside keys also reads.
func (s splices) checkNotShared(recipes *recipe.Loader, keys []string) error {
	for _, path := range slices.Sorted(maps.Keys(s.changes)) {
		if unknown := recipes.UnreadableUsers(path); recipes.MayHold(path) && len(unknown) > 0 {
			return fmt.Errorf("%s: %s does not parse and may share this image; fix it first", path, unknown[0])
		}
		others := recipes.Users(path)
		for _, config := range recipes.Project.Configs() {
			if config.Master.Path == path && !config.Standalone {
				others = append(others, config)
			}
		}
		for _, other := range others {
			if !slices.Contains(keys, other.Key) && s.changesAny(append(recipeImages(recipes, other), imagePlace{file: other.Master.File, node: other.Node().Get("image")})) {
				return fmt.Errorf("%s: %s shares this image; give that config the new image too, or its own copy", path, other.Key)
			}
		}
	}
	return nil
}

func (s splices) changesAny(places []imagePlace) bool {
	return slices.ContainsFunc(places, func(place imagePlace) bool {
		if place.node == nil {
			return false
		}
		start, _, _ := yamldoc.Span(place.file.Text, place.node)
		return slices.ContainsFunc(s.changes[place.file.Path], func(change splice) bool { return change.start == start })
	})
}
