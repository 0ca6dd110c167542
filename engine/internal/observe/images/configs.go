package images

import (
	"cmp"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Architectures returns a function that gives the CPU architectures of a runner label, as registries name them.
// The cluster's arch in runners.yaml decides, and otherwise the settings do.
func Architectures(p *project.Project) (func(runner string) []string, error) {
	var settings struct {
		Default string            `json:"default"`
		GPUs    map[string]string `json:"gpus"`
		Names   map[string]string `json:"names"`
	}
	if err := p.Policy.Setting("images.architectures", &settings); err != nil {
		return nil, err
	}
	var clusters *yamldoc.Node
	if document, err := p.ReadFile(p.RunnersPath()).Parse(); err == nil {
		clusters = document.Root.Get("clusters")
	}
	return func(runner string) []string {
		id := strings.TrimPrefix(runner, "cluster:")
		gpu, _, _ := strings.Cut(strings.ToLower(id), "-")
		arch := clusters.Get(id, "arch").Str()
		// A label that names no cluster is served by the clusters of its GPU type.
		for _, cluster := range clusters.Entries() {
			if arch == "" && id == runner && strings.HasPrefix(cluster.Key.Text, gpu+"-") {
				arch = cluster.Value.Get("arch").Str()
			}
		}
		return []string{cmp.Or(settings.Names[arch], arch, settings.GPUs[gpu], settings.Default)}
	}, p.ReadErr()
}
