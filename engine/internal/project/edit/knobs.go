package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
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

// MoveKnobs changes the listed memory knobs of some configs, and no others. It fails if a move
// names no knob, or starts from a value that the knob does not have.
func MoveKnobs(recipes *recipe.Loader, keys []string, moves []decision.KnobMove) (tree.Files, error) {
	memory, err := recipes.Memory(keys)
	if err != nil {
		return nil, err
	}
	edits, unmoved := newSplices(), memory.Knobs
	for _, move := range moves {
		i, err := findKnob(unmoved, move)
		if err != nil {
			return nil, fmt.Errorf("%s, %s: %w", move.File, move.At, err)
		}
		if knob := unmoved[i]; move.To != move.From {
			file := recipes.File(knob.File).File
			edits.add(file, splice{knob.Start, knob.End, formatLike(string(file.Text[knob.Start:knob.End]), move.To)})
		}
		unmoved = slices.Delete(unmoved, i, i+1)
	}
	return edits.apply()
}

// findKnob returns the index of the first knob that a move fits.
func findKnob(knobs []recipe.Knob, move decision.KnobMove) (int, error) {
	err := errors.New("these configs have no memory knob there, or it is listed twice")
	for i, knob := range knobs {
		switch {
		case knob.File != move.File, knob.At != move.At && knob.LineAndName() != move.At:
		case knob.Computed:
			err = errors.New("the value is computed, so it cannot be edited")
		case knob.Value != move.From:
			err = fmt.Errorf("the value is %v, not %v", knob.Value, move.From)
		default:
			return i, nil
		}
	}
	return 0, err
}

// formatLike writes a fraction with two decimals where the old one had them: 0.94 becomes 0.90.
func formatLike(old string, value float64) string {
	text := strings.TrimRight(strconv.FormatFloat(value, 'f', 4, 64), "0")
	_, oldDecimals, _ := strings.Cut(old, ".")
	_, decimals, _ := strings.Cut(text, ".")
	return text + strings.Repeat("0", max(0, min(max(len(oldDecimals), 1), 2)-len(decimals)))
}
