package edit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Knobs gives each memory knob of some configs the value that step returns for its present one.
func Knobs(recipes *recipe.Loader, keys []string, step func(value float64) float64) (tree.Files, error) {
	memory, err := recipes.Memory(keys)
	if err != nil {
		return nil, err
	}
	edits := newSplices()
	for _, knob := range memory.Knobs {
		if knob.Computed {
			return nil, fmt.Errorf("%s:%d: %s is computed, so it cannot be edited", knob.File, knob.Line, knob.Name)
		}
		if value := step(knob.Value); value != knob.Value {
			file := recipes.File(knob.File).File
			edits.add(file, splice{knob.Start, knob.End, formatLike(string(file.Text[knob.Start:knob.End]), value)})
		}
	}
	return edits.apply()
}

// formatLike writes a fraction with two decimals where the old one had them: 0.94 becomes 0.90.
func formatLike(old string, value float64) string {
	text := strings.TrimRight(strconv.FormatFloat(value, 'f', 4, 64), "0")
	_, oldDecimals, _ := strings.Cut(old, ".")
	_, decimals, _ := strings.Cut(text, ".")
	return text + strings.Repeat("0", max(0, min(max(len(oldDecimals), 1), 2)-len(decimals)))
}
