package policy

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Tolerated returns the overlay's mistakes that an earlier release accepted, so that it still loads with them.
// They are errors in the change that proposes them. Paths has the ones that depend on the repository.
func (p *Policy) Tolerated(ctx context.Context) []report.Problem {
	return slices.Concat(p.conflicts, p.badSettingPatterns(ctx), p.badRegoPatterns(ctx), p.unreadProposalFields(), p.badReads())
}

// ownValue is a string in the settings that comes from a file of the overlay.
type ownValue struct {
	file string
	*yamldoc.Node
}

// ownValues returns the strings at or below a setting that the overlay sets. What a copy of a built-in
// file leaves as it was is not the overlay's own.
func (p *Policy) ownValues(setting ...string) []ownValue {
	effective := stringsIn(p.merged.root.Get(setting...))
	var own []ownValue
	for _, layer := range p.merged.layers {
		if !layer.file.Overlay {
			continue
		}
		var defaults []*yamldoc.Node
		if _, isCopy := builtinAt(layer.file.Path); isCopy {
			defaults = stringsIn(Builtin().merged.root.Get(setting...))
		}
		for _, node := range stringsIn(layer.root.Get(setting...)) {
			if slices.Contains(effective, node) && !slices.ContainsFunc(defaults, func(d *yamldoc.Node) bool { return d.Text == node.Text }) {
				own = append(own, ownValue{layer.file.Name, node})
			}
		}
	}
	return own
}

func stringsIn(node *yamldoc.Node) []*yamldoc.Node {
	if node != nil && node.Kind == yamldoc.String {
		return []*yamldoc.Node{node}
	}
	var found []*yamldoc.Node
	for _, item := range node.Elements() {
		found = append(found, stringsIn(item)...)
	}
	for _, entry := range node.Entries() {
		found = append(found, stringsIn(entry.Value)...)
	}
	return found
}
