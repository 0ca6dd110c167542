package simulate

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// GitHub's API is where an Enterprise Server has it, so that the links that the engine writes lead to the site too.
const (
	restPath    = "/api/v3"
	graphQLPath = "/api/graphql"
)

// inTurn serves one request at a time, at the real time.
func (s *served) inTurn(ctx context.Context, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		// A web page whose own name resolves to 127.0.0.1 must not read the site.
		if "http://"+strings.Replace(req.Host, "localhost:", "127.0.0.1:", 1) != s.url {
			http.Error(w, "This simulation answers only as "+s.url, http.StatusMisdirectedRequest)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		if ctx.Err() != nil {
			http.Error(w, "The simulation has stopped.", http.StatusServiceUnavailable)
			return
		}
		s.catchUp(ctx)
		next.ServeHTTP(w, req)
	})
}

func (s *served) routes() (http.Handler, error) {
	mux := http.NewServeMux()
	mux.Handle(restPath+"/", http.StripPrefix(restPath, s.github))
	mux.Handle(graphQLPath, http.StripPrefix(path.Dir(graphQLPath), s.github))
	// GitHub's links to downloads and to next pages have no prefix.
	mux.Handle(githubsim.StoragePath, s.github)
	mux.Handle("/repos/", s.github)

	mux.Handle(dashboardsim.APIPath+"/", s.board)
	mux.HandleFunc(dashboardsim.CapacityPath, func(w http.ResponseWriter, req *http.Request) {
		if s.scripted != nil && s.scripted.silent {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		s.board.ServeHTTP(w, req)
	})
	mux.Handle("/v2/", s.registry)
	mux.Handle("/token", s.registry)

	web := "GET /" + s.github.Repository()
	mux.HandleFunc("GET /{$}", textPage(s.writeIndex))
	mux.HandleFunc(web, textPage(s.writeIndex))
	mux.HandleFunc(web+"/pull/{number}", textPage(s.writePull))
	mux.HandleFunc(web+"/issues/{number}", textPage(s.writeIssue))
	mux.HandleFunc(web+"/actions/runs/{number}", textPage(s.writeRun))
	mux.HandleFunc(web+"/actions/runs/{number}/", textPage(s.writeRun))
	return mux, s.routeAdministration(mux)
}

// routeAdministration answers doctor as a repository would whose administrator has taken every step.
func (s *served) routeAdministration(mux *http.ServeMux) error {
	var settings lifecycle.Settings
	var stages map[string]string
	workflows, err := workflowsOf(s.policy)
	if err := errors.Join(err, s.policy.Setting("lifecycle", &settings), s.policy.Setting("lifecycle.labels.status", &stages)); err != nil {
		return err
	}
	own := settings.Labels
	var labels []github.Label
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(
		workflows.PrimaryLabels, workflows.ModifierLabels, []string{own.Sweep, own.Adopt, own.Abort, own.Handoff}, slices.Collect(maps.Values(stages)),
	)))) {
		if name != "" {
			labels = append(labels, github.Label{Name: &name})
		}
	}
	api := "GET " + restPath + "/repos/" + s.github.Repository()
	mux.HandleFunc(api+"/labels", jsonAnswer(func() []github.Label { return labels }))
	mux.HandleFunc(api+"/actions/workflows", jsonAnswer(s.listWorkflows))
	mux.HandleFunc(api+"/rules/branches/"+mainBranch, jsonAnswer(func() []github.RepositoryRule { return []github.RepositoryRule{} }))
	mux.HandleFunc(api+"/branches/"+mainBranch, jsonAnswer(func() github.Branch {
		required := &github.RequiredStatusChecks{Contexts: &[]string{record.StatusContext}}
		return github.Branch{Name: new(mainBranch), Protected: new(true), Protection: &github.Protection{RequiredStatusChecks: required}}
	}))
	return nil
}

func (s *served) listWorkflows() github.Workflows {
	files, err := s.origin.Tree(s.github.State().Branches[mainBranch]).List(".github/workflows")
	s.log.failure(err)
	list := github.Workflows{TotalCount: new(len(files))}
	for _, file := range files {
		list.Workflows = append(list.Workflows, &github.Workflow{Path: &file, State: new("active")})
	}
	return list
}

func jsonAnswer[T any](answer func() T) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer()) // Only a client that left can fail it.
	}
}
