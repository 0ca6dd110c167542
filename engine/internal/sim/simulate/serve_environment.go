package simulate

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// Environment holds the variables that point the commands at a served site.
type Environment map[string]string

// environment sets every address and token that the engine reads, so that no real one stays in force.
func (s *served) environment() Environment {
	return Environment{
		"GITHUB_API_URL":     s.url + restPath,
		"GITHUB_GRAPHQL_URL": s.url + graphQLPath,
		"GITHUB_SERVER_URL":  s.url,
		"GITHUB_REPOSITORY":  s.github.Repository(),
		"GITHUB_TOKEN":       s.api.Token,
		"GH_TOKEN":           s.api.Token,
		"KLAUD_STATUS_TOKEN": githubsim.Token(githubsim.WorkflowAccount),

		"KLAUD_DASHBOARD_URL":     s.url + dashboardsim.APIPath,
		"KLAUD_TELEMETRY_URL":     s.url + dashboardsim.CapacityPath,
		"KLAUD_DASHBOARD_API_KEY": dashboardsim.Key,
		"KLAUD_REGISTRY_URL":      s.url,

		"SIM_REMOTE":            s.github.Dir(),
		"SIM_WEB":               s.page(""),
		"SIM_API":               s.url + restPath + "/repos/" + s.github.Repository(),
		"SIM_CONTRIBUTOR_TOKEN": githubsim.Token(contributor),
		"SIM_MAINTAINER_TOKEN":  githubsim.Token(maintainer),
	}
}

// Print writes lines for a POSIX shell. They go out in one write, so that a script that sees any has them all.
func (e Environment) Print(w io.Writer) error {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(e)) {
		lines.WriteString("export " + name + "='" + strings.ReplaceAll(e[name], "'", `'\''`) + "'\n")
	}
	_, err := io.WriteString(w, lines.String())
	return err
}
