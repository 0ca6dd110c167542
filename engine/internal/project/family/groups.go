package family

import (
	"context"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Group is the configs that the policy takes for one family.
type Group struct {
	// Name is upstream's name for it, and File the master's path from the project's root.
	Name string   `json:"name"`
	File string   `json:"file"`
	Keys []string `json:"keys"`
	// Images, as a registry spells them, and Runners list each value of its configs once.
	Images  []string        `json:"images"`
	Runners []string        `json:"runners"`
	AgentX  bool            `json:"agentx"`
	Curve   dashboard.Curve `json:"curve"`
}

// member is a config of #FamiliesInput.
type member struct {
	Key         string   `json:"key"`
	File        string   `json:"file"`
	Image       string   `json:"image"`
	Runner      string   `json:"runner"`
	ModelPrefix string   `json:"model_prefix"`
	Precision   string   `json:"precision"`
	Framework   string   `json:"framework"`
	Scenarios   []string `json:"scenarios"`
}

// Groups asks the policy for the families of a project, in order of name. It validates no config,
// so one that is broken is a family of its own with an empty image.
func Groups(ctx context.Context, p *project.Project) (groups []Group, err error) {
	members := []member{}
	for _, key := range p.Keys() {
		config := p.Lookup(key)
		node := config.Node()
		m := member{
			Key: key, File: strings.TrimPrefix(config.Master.Path, p.Dir+"/"), Image: config.Image(), Runner: node.Get("runner").Str(),
			ModelPrefix: node.Get("model-prefix").Str(), Precision: node.Get("precision").Str(), Framework: node.Get("framework").Str(),
			Scenarios: []string{},
		}
		for _, scenario := range node.Get("scenarios").Entries() {
			if len(scenario.Value.Elements()) > 0 {
				m.Scenarios = append(m.Scenarios, scenario.Key.Text)
			}
		}
		members = append(members, m)
	}
	err = p.Policy.Eval(ctx, "data.klaud.families.groups", map[string][]member{"configs": members}, &groups)
	return groups, err
}

// Groups returns the families at a commit.
func (x *Index) Groups(ctx context.Context, commit string) ([]Group, error) {
	return Cached(x, func() ([]Group, error) {
		recipes, err := x.Recipes(commit)
		if err != nil {
			return nil, err
		}
		return Groups(ctx, recipes.Project)
	}, "groups", commit)
}
