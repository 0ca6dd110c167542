package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// MoveKnobs changes the listed knobs of some configs, and no others. It fails if a move names
// no knob, starts from a value that the knob does not have, or makes a fraction of a whole number.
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
			edits.add(file, splice{knob.Start, knob.End, knob.Before + formatLike(string(file.Text[knob.Start:knob.End]), move.To, knob.Whole) + knob.After})
		}
		unmoved = slices.Delete(unmoved, i, i+1)
	}
	files, err := edits.apply()
	if err != nil {
		return nil, err
	}
	return files, checkStillParse(recipes, files)
}

// checkStillParse guards against a way of writing YAML in which a new field does not fit where it was put.
func checkStillParse(recipes *recipe.Loader, files tree.Files) error {
	for path, raw := range files {
		old := recipes.File(path)
		if old.Document == nil {
			continue
		}
		document, failure := yamldoc.Parse(raw[len(old.Raw)-len(old.Text):])
		if failure != nil || len(document.Duplicates) > len(old.Document.Duplicates) {
			return fmt.Errorf("%s: the knob cannot be written without breaking the YAML; set it by hand", path)
		}
	}
	return nil
}

// findKnob returns the index of the first knob that a move fits.
func findKnob(knobs []recipe.Knob, move decision.KnobMove) (int, error) {
	err := errors.New("these configs have no memory knob there, or it is listed twice")
	for i, knob := range knobs {
		switch {
		case knob.File != move.File, knob.At != move.At && knob.LineAndName() != move.At:
		case knob.Computed:
			err = errors.New("the value is computed, so it cannot be edited")
		case knob.Whole && move.To != math.Trunc(move.To):
			err = fmt.Errorf("the value is a whole number, so it cannot become %v", move.To)
		// What an unset knob ran with may have come from a log.
		case knob.Value != move.From && !knob.Unset:
			err = fmt.Errorf("the value is %v, not %v", knob.Value, move.From)
		default:
			return i, nil
		}
	}
	return 0, err
}

// formatLike writes a fraction with two decimals where the old one had them: 0.94 becomes 0.90.
func formatLike(old string, value float64, whole bool) string {
	if whole {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	text := strings.TrimRight(strconv.FormatFloat(value, 'f', 4, 64), "0")
	_, oldDecimals, _ := strings.Cut(old, ".")
	_, decimals, _ := strings.Cut(text, ".")
	return text + strings.Repeat("0", max(0, min(max(len(oldDecimals), 1), 2)-len(decimals)))
}
