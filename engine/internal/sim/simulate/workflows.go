package simulate

import (
	"errors"
	"maps"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// workflowsOf takes the settings' word for the repository's workflows, so that a policy can
// follow upstream when that renames a label, a file or an input.
func workflowsOf(p *policy.Policy) (*githubsim.Workflows, error) {
	var workflows githubsim.Workflows
	var rootLabels []string
	var inputs map[string]string
	err := errors.Join(
		p.Setting("lifecycle.sweep_workflow", &workflows.Sweep), p.Setting("lifecycle.smoke.workflow", &workflows.Smoke),
		p.Setting("lifecycle.smoke.inputs", &inputs), p.Setting("repository.changelog", &workflows.Changelog),
		p.Setting("labels.primary", &workflows.PrimaryLabels), p.Setting("labels.root_primary", &rootLabels),
		p.Setting("labels.modifiers", &workflows.ModifierLabels),
	)
	workflows.Changelog, workflows.SmokeInputs = path.Base(workflows.Changelog), slices.Collect(maps.Keys(inputs))
	workflows.PrimaryLabels = append(workflows.PrimaryLabels, rootLabels...)
	return &workflows, err
}
