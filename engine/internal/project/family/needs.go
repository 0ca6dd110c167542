package family

import (
	"cmp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
)

// needs returns, for each runner label, the nodes of the largest job.
func needs(p *project.Project, points []matrix.Point) []dashboard.Need {
	var runners *yamldoc.Node
	if document, err := p.ReadFile(p.Path(p.Settings.Runners)).Parse(); err == nil && document != nil {
		runners = document.Root
	}
	var all []dashboard.Need
	for _, point := range points {
		i := slices.IndexFunc(all, func(need dashboard.Need) bool { return need.Runner == point.Runner })
		if i < 0 {
			i, all = len(all), append(all, dashboard.Need{Runner: point.Runner})
		}
		all[i].Nodes = max(all[i].Nodes, cmp.Or(point.Nodes, nodes(point, gpusPerNode(runners, point.Runner))))
	}
	return all
}

// gpusPerNode is 0 for a label that runners.yaml gives no hardware for.
func gpusPerNode(runners *yamldoc.Node, label string) int {
	hardware := cmp.Or(runners.Get("clusters", strings.TrimPrefix(label, "cluster:")), runners.Get("hardware", label))
	count, _ := hardware.Get("gpus-per-node").Data().(int64)
	return int(count)
}

// nodes counts each role's GPUs in whole nodes. One node is the least that any job can need.
func nodes(point matrix.Point, perNode int) int {
	if !point.Multinode || perNode <= 0 {
		return 1
	}
	total := 0
	for _, role := range []results.Role{point.Prefill, point.Decode} {
		gpus := role.Workers * role.TP * max(role.PP, 1) * max(role.PCP, 1) * max(role.DWDP, 1)
		total += (gpus + perNode - 1) / perNode
	}
	return total
}
