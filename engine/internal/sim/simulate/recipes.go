package simulate

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// addArgument adds an engine argument to one of the family's recipes. Git sees a conflict in
// neighbouring lines, so it keeps clear of those that a bump or a repair changes.
func addArgument(f *family.Family, n int) (string, []byte, error) {
	memory, err := f.Recipes.Memory(f.Keys)
	if err != nil {
		return "", nil, err
	}
	for _, reference := range f.Recipes.References(f.Recipes.Project.Lookup(f.Keys[0])) {
		file := f.Recipes.File(reference.File)
		lines := bytes.SplitAfter(file.Text, []byte("\n"))
		ours := func(line int) bool {
			isKnob := func(knob recipe.Knob) bool { return knob.File == file.Path && knob.Line == line }
			return line > 0 && (slices.ContainsFunc(memory.Knobs, isKnob) || bytes.Contains(lines[line-1], []byte(tag(f.Images[0]))))
		}
		for _, place := range places(f.Recipes, reference, lines, n) {
			if !ours(place.line) && !ours(place.line-1) {
				return file.Path, slices.Concat(slices.Insert(lines, place.line-1, []byte(place.text))...), nil
			}
		}
	}
	return "", nil, errors.New("the repository has no recipe of " + f.Keys[0] + " that could be edited")
}

func tag(image string) string { return image[strings.LastIndex(image, "/")+1:] }

// place is a line that could go in before line number line.
type place struct {
	line int
	text string
}

func places(recipes *recipe.Loader, reference recipe.Reference, lines [][]byte, n int) []place {
	variants, failure := recipes.Variants(reference)
	if reference.IsScript() && failure == "" {
		text := fmt.Sprintf("export SIMULATED_ARGUMENT_%d=1\n", n)
		return []place{{min(2, len(lines)), text}, {len(lines), text}}
	}
	var found []place
	for _, variant := range variants {
		for _, key := range keysOf(variant.Root, recipes.Settings.Knobs) {
			// Only a key that starts its line is in block style.
			if indent := strings.Repeat(" ", key.Column-1); bytes.HasPrefix(lines[key.Line-1], []byte(indent)) {
				found = append(found, place{key.Line, fmt.Sprintf("%ssimulated-argument-%d: 1\n", indent, n)})
			}
		}
	}
	return found
}

// keysOf lists the keys of every mapping below node, starting with the engine's arguments: the mappings that hold a knob.
func keysOf(node *yamldoc.Node, knobs []string) []*yamldoc.Node {
	var arguments, others []*yamldoc.Node
	for pending := []*yamldoc.Node{node}; len(pending) > 0; pending = pending[1:] {
		fields := pending[0].Fields
		holdsKnob := slices.ContainsFunc(fields, func(field yamldoc.Field) bool { return slices.Contains(knobs, field.Key.Text) })
		for _, field := range fields {
			if pending = append(pending, field.Value); holdsKnob {
				arguments = append(arguments, field.Key)
			} else {
				others = append(others, field.Key)
			}
		}
	}
	return append(arguments, others...)
}
