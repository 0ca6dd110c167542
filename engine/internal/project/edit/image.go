package edit

import (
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
// It refuses an edit that would reach another config through an anchor or a shared recipe.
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
		for _, place := range recipeImages(recipes, config) {
			if err := edits.setScalar(place.file, place.node, spelledLike(place.node.Text, config.Image(), image)); err != nil {
				return nil, err
			}
		}
	}
	if err := edits.checkReach(recipes, keys); err != nil {
		return nil, err
	}
	return edits.apply()
}

type imagePlace struct {
	file project.File
	node *yamldoc.Node
}

// recipeImages finds where a config's recipes name an image. A name without "/" is a cluster's alias.
func recipeImages(recipes *recipe.Loader, config *project.Config) []imagePlace {
	var places []imagePlace
	for _, reference := range recipes.References(config) {
		variants, _ := recipes.Variants(reference)
		for _, variant := range variants {
			for _, field := range recipes.Settings.ImageFields {
				if node := variant.Root.Get(strings.Split(field, ".")...); strings.Contains(node.Str(), "/") {
					places = append(places, imagePlace{recipes.File(reference.File).File, node})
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

// checkReach refuses edits to an image that a config outside keys also reads.
func (s splices) checkReach(recipes *recipe.Loader, keys []string) error {
	for _, path := range slices.Sorted(maps.Keys(s.changes)) {
		others := recipes.Users(path)
		for _, config := range recipes.Project.Configs() {
			if config.Master.Path == path && !config.Standalone {
				others = append(others, config)
			}
		}
		for _, other := range others {
			if !slices.Contains(keys, other.Key) && s.reach(append(recipeImages(recipes, other), imagePlace{other.Master.File, other.Node().Get("image")})) {
				return fmt.Errorf("%s: %s shares this image; name that config too, or give it its own copy", path, other.Key)
			}
		}
	}
	return nil
}

func (s splices) reach(places []imagePlace) bool {
	return slices.ContainsFunc(places, func(place imagePlace) bool {
		if place.node == nil {
			return false
		}
		start, _, _ := yamldoc.Span(place.file.Text, place.node)
		return slices.ContainsFunc(s.changes[place.file.Path], func(change splice) bool { return change.start == start })
	})
}
