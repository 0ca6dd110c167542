package githubapi

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-github/v66/github"
)

// The ordinary calls are tested against githubsim, in that package. These servers misbehave.
func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func clientOf(t *testing.T, handler http.HandlerFunc) *Writer {
	t.Helper()
	client, err := NewWriter(Config{Repository: "o/r", Token: "secret", APIURL: serve(t, handler)})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func TestAReadersTransportRefusesWrites(t *testing.T) {
	reader := clientOf(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s %s got through", r.Method, r.URL) }).Reader
	_, _, commentErr := reader.api.Issues.CreateComment(t.Context(), "o", "r", 1, &github.IssueComment{})
	_, deleteErr := reader.api.Git.DeleteRef(t.Context(), "o", "r", "heads/main")
	_, mutationErr := askGraphQL(t.Context(), reader.api, reader.graphql, graphQLRequest{Query: viewerQuery + " " + readyMutation})
	for _, err := range []error{commentErr, deleteErr, mutationErr} {
		if !errors.Is(err, errReadOnly) {
			t.Errorf("got %v", err)
		}
	}
}

func TestTheTokenStaysOffRedirects(t *testing.T) {
	elsewhere := serve(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"default_branch":"token=%s"}`, r.Header.Get("Authorization"))
	})
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, elsewhere, http.StatusFound) })
	if got, err := client.DefaultBranch(t.Context()); got != "token=" {
		t.Errorf("a read saw %q, %v", got, err)
	}
	log, err := client.JobLog(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if got, _ := io.ReadAll(log); strings.Contains(string(got), "secret") {
		t.Errorf("a download saw %s", got)
	}
	if err := client.ClosePull(t.Context(), 1); !errors.Is(err, ErrRefused) {
		t.Errorf("a redirected write gave %v", err)
	}
}

func TestHalfALogIsNotALog(t *testing.T) {
	client := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100")
		fmt.Fprint(w, "all is well so far")
	})
	log, err := client.JobLog(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if _, err := io.ReadAll(log); !errors.Is(err, ErrUnobserved) {
		t.Errorf("got %v", err)
	}
}

func TestNonsenseIsNotObserved(t *testing.T) {
	for _, body := range []string{"", "null", "{}", "[null]", "<html>", `{"workflow_runs":[null],"jobs":[null],"artifacts":[null]}`} {
		client, ctx := clientOf(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }), t.Context()
		errs := map[string]error{}
		_, errs["pull"] = client.Pull(ctx, 1)
		_, errs["comments"] = client.Comments(ctx, 1)
		_, errs["run"] = client.Run(ctx, 1)
		_, errs["runs"] = client.Runs(ctx, RunFilter{})
		_, errs["jobs"] = client.Jobs(ctx, 1)
		_, errs["artifacts"] = client.Artifacts(ctx, 1)
		for call, err := range errs {
			if !errors.Is(err, ErrUnobserved) {
				t.Errorf("%s answered %q gave %v", call, body, err)
			}
		}
	}
}

func TestShiftingPagesRepeatNothing(t *testing.T) {
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("page") == "2" {
			fmt.Fprint(w, `[{"id":2},{"id":3}]`)
			return
		}
		w.Header().Set("Link", `<http://127.0.0.1/?page=2>; rel="next"`)
		fmt.Fprint(w, `[{"id":1},{"id":2}]`)
	})
	if got, err := client.Comments(t.Context(), 1); len(got) != 3 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAListAtItsCapIsNotTheWholeList(t *testing.T) {
	client := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		runs := make([]string, maxRuns)
		for i := range runs {
			runs[i] = fmt.Sprintf(`{"id":%d}`, i+1)
		}
		fmt.Fprintf(w, `{"workflow_runs":[%s]}`, strings.Join(runs, ","))
	})
	if _, err := client.Runs(t.Context(), RunFilter{}); !errors.Is(err, ErrTooLarge) || !errors.Is(err, ErrUnobserved) {
		t.Errorf("got %v", err)
	}
}

func TestGraphQLErrorsArriveWithStatus200(t *testing.T) {
	for kind, want := range map[string]error{"FORBIDDEN": ErrRefused, "RATE_LIMITED": ErrRateLimited, "": ErrOutcomeUnknown} {
		client := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"errors":[{"type":%q,"message":"no"}]}`, kind)
		})
		if err := client.MarkReady(t.Context(), "PR_1"); !errors.Is(err, want) {
			t.Errorf("type %q gave %v, want %v", kind, err, want)
		}
	}
}
