package edit

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/recipe"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
)

// CheckImage refuses text that is no image reference. What passes is safe in any YAML quoting.
func CheckImage(image string) error {
	if !regexp.MustCompile(`^[A-Za-z0-9][\w.:/#@+-]{0,510}\w$`).MatchString(image) || !strings.ContainsAny(image, "/#") {
		return fmt.Errorf("%q is not an image reference such as vllm/vllm-openai:v0.30.0", image)
	}
	return nil
}

// Image sets the image of some configs, in their master file and wherever a recipe repeats it.
// It refuses an edit that would reach another config through an anchor or a shared recipe.
func Image(book *recipe.Book, keys []string, image string) (tree.Files, error) {
	if err := CheckImage(image); err != nil {
		return nil, err
	}
	edits := newSplices()
	for _, key := range keys {
		config, err := book.Project.Config(key)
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
		for _, place := range recipeImages(book, config) {
			if err := edits.setScalar(place.file, place.node, spelledLike(place.node.Text, config.Image(), image)); err != nil {
				return nil, err
			}
		}
	}
	if err := edits.checkReach(book, keys); err != nil {
		return nil, err
	}
	return edits.apply()
}

type imagePlace struct {
	file project.File
	node *yamldoc.Node
}

// recipeImages finds where a config's recipes name an image. A name without "/" is a cluster's alias.
func recipeImages(book *recipe.Book, config *project.Config) []imagePlace {
	var places []imagePlace
	for _, reference := range book.References(config) {
		variants, _ := book.Variants(reference)
		for _, variant := range variants {
			for _, field := range book.Settings.ImageFields {
				if node := variant.Root.Get(strings.Split(field, ".")...); strings.Contains(node.Str(), "/") {
					places = append(places, imagePlace{book.File(reference.File).File, node})
				}
			}
		}
	}
	return places
}

// spelledLike keeps a recipe's "host/path" where only the master uses enroot's "host#path".
func spelledLike(inRecipe, inMaster, image string) string {
	if strings.Contains(inMaster, "#") && !strings.Contains(inRecipe, "#") {
		return strings.Replace(image, "#", "/", 1)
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
func (s splices) checkReach(book *recipe.Book, keys []string) error {
	for _, path := range slices.Sorted(maps.Keys(s.changes)) {
		others := book.Users(path)
		for _, config := range book.Project.Configs() {
			if config.Master.Path == path && !config.Standalone {
				others = append(others, config)
			}
		}
		for _, other := range others {
			if !slices.Contains(keys, other.Key) && s.reach(append(recipeImages(book, other), imagePlace{other.Master.File, other.Node().Get("image")})) {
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
