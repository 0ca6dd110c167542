package notice

import (
	"fmt"
	"slices"
)

// MaxEffects bounds the effects of one run, and also its writes.
const MaxEffects = 20

// Agreed drops repeats, and refuses effects that contradict each other. While there are too many, it
// refuses all of the rule that has the most, so that one runaway rule neither floods a pull request nor silences the others.
func Agreed(asked []Effect) []Effect {
	var effects []Effect
	first, counts, total := map[string]int{}, map[string]int{}, 0
	for _, e := range asked {
		i, seen := first[e.Target()]
		switch {
		case e.Error != "":
		case !seen:
			first[e.Target()] = len(effects)
		case e.Body == effects[i].Body && e.Once == effects[i].Once && (e.Label == "") == (effects[i].Label == ""):
			continue
		default:
			effects[i].Error = fmt.Sprintf("%s wants something else for the %s", e.Rule, e.Target())
			continue
		}
		effects = append(effects, e)
		counts[e.Rule]++
		total++
	}
	for total > MaxEffects {
		largest := slices.MaxFunc(effects, func(a, b Effect) int { return counts[a.Rule] - counts[b.Rule] }).Rule
		effects = append(slices.DeleteFunc(effects, func(e Effect) bool { return e.Rule == largest }), Effect{
			Rule: largest, Error: fmt.Sprintf("it asks for %d effects, and all rules together may ask for %d", counts[largest], MaxEffects),
		})
		total, counts[largest] = total-counts[largest], 0
	}
	return effects
}
