// Package githubtest runs githubsim in tests and holds its traffic to GitHub's OpenAPI description.
//
// The description is not part of this repository. KLAUD_TEST_GITHUB_OPENAPI holds its path;
// without that the traffic goes unchecked and tests still run.
package githubtest

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// The accounts that New provides when the options name none.
const (
	Bot         = "Klaud-Cold"
	Maintainer  = "maintainer"  // may write
	Contributor = "contributor" // may write
	Visitor     = "visitor"     // may only read
)

// Server is a simulated GitHub whose traffic is checked.
type Server struct {
	*githubsim.Server

	t testing.TB
}

// New starts a Server in a temporary directory. The test fails if the simulation itself does.
func New(t testing.TB, options githubsim.Options) *Server {
	t.Helper()
	if options.Dir == "" {
		options.Dir = filepath.Join(t.TempDir(), "origin.git")
	}
	if options.Accounts == nil {
		options.Accounts = map[string]conversation.Permission{Bot: "write", Maintainer: "admin", Contributor: "write", Visitor: "read"}
	}
	server, err := githubsim.New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := server.Err(); err != nil {
			t.Error(err)
		}
	})
	return &Server{server, t}
}

// Config returns an in-process client configuration that acts as login.
func (s *Server) Config(login string) githubapi.Config {
	config := s.Server.Config(login)
	config.Transport = Checked(s.t, s.Server)
	return config
}

// Client returns an in-process client that acts as login.
func (s *Server) Client(login string) *githubapi.Writer {
	s.t.Helper()
	client, err := githubapi.NewWriter(s.Config(login))
	if err != nil {
		s.t.Fatal(err)
	}
	return client
}

// Env serves on loopback until the test ends, and returns the variables that make a child
// process act there as login.
func (s *Server) Env(login string) []string {
	transport := Checked(s.t, s.Server)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		resp, err := transport.RoundTrip(req)
		if err != nil {
			panic(http.ErrAbortHandler) // drops the connection, as the fault asked
		}
		defer resp.Body.Close()
		maps.Copy(w.Header(), resp.Header)
		w.WriteHeader(resp.StatusCode)
		_, _ = io.Copy(w, resp.Body) // fails only when the client has gone
	}))
	s.t.Cleanup(server.Close)
	return []string{
		"GITHUB_API_URL=" + server.URL, "GITHUB_GRAPHQL_URL=" + server.URL + "/graphql",
		"GITHUB_REPOSITORY=" + s.Repository(), "GITHUB_TOKEN=" + githubsim.Token(login),
	}
}
