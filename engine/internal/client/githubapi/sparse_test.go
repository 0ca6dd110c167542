package githubapi

import (
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

// unlinked serves lists of so many items, and sends no Link header. A size of 0 ignores the page's number.
func unlinked(t *testing.T, total, size int) *Writer {
	return clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		from, to := 0, total
		if number, _ := strconv.Atoi(r.URL.Query().Get("page")); size > 0 {
			from, to = (max(number, 1)-1)*size, min(max(number, 1)*size, total)
		}
		var items []string
		for id := from; id < to; id++ {
			items = append(items, fmt.Sprintf(`{"id": %d}`, id+1))
		}
		list := "[" + strings.Join(items, ",") + "]"
		if path.Base(r.URL.Path) != "comments" {
			list = fmt.Sprintf(`{"total_count": %d, "artifacts": %s, "jobs": %[2]s, "workflow_runs": %[2]s}`, total, list)
		}
		fmt.Fprint(w, list)
	})
}

func TestAListWithoutLinksIsReadToItsEnd(t *testing.T) {
	for _, c := range []struct{ total, size int }{{401, 100}, {200, 100}, {331, 30}, {100, 0}, {250, 0}} {
		client, ctx, name := unlinked(t, c.total, c.size), t.Context(), fmt.Sprintf("%+v: ", c)
		testkit.Equal(t, name+"runs", len(testkit.Must(client.Runs(ctx, RunFilter{}))), c.total)
		testkit.Equal(t, name+"jobs", len(testkit.Must(client.Jobs(ctx, 1))), c.total)
		if c.size != 30 { // Without a total, only a full page shows that more may follow.
			testkit.Equal(t, name+"comments", len(testkit.Must(client.Comments(ctx, 1))), c.total)
		}
		var artifacts int
		for number, last := 1, 1; number <= last; number++ {
			page, end, err := client.ArtifactPage(ctx, 1, number)
			testkit.NoError(t, err)
			if artifacts, last = artifacts+len(page), end; last > 13 {
				t.Fatalf("%spage %d says that there are %d", name, number, last)
			}
		}
		testkit.Equal(t, name+"artifacts", artifacts, c.total)
	}
}

func TestAListedRunHasWhatItWasSelectedBy(t *testing.T) {
	client := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"workflow_runs": [{"id": 1, "head_branch": null, "status": null, "conclusion": "success"},
			{"id": 2, "path": "a/other.yml@main", "event": "push", "head_branch": "main", "status": null}]}`)
	})
	var got []string
	for _, run := range testkit.Must(client.Runs(t.Context(), RunFilter{Workflow: "sweep.yml", Event: "pull_request", Branch: "topic"})) {
		got = append(got, fmt.Sprintf("%s %s %s %t", run.Workflow, run.Event, run.Head.Branch, run.Live()))
	}
	testkit.Equal(t, "runs", got, []string{"sweep.yml pull_request topic false", "other.yml push main true"})
}

func TestReviewRequestsAreFoundWithoutAHistory(t *testing.T) {
	for _, c := range []struct {
		answers map[string]string
		want    []string
	}{
		{map[string]string{"1": `{"requested_reviewers": [{"login": "ann"}]}`}, []string{"ann"}},
		{map[string]string{"1": `{}`, "requested_reviewers": `{"users": [{"login": "ann"}], "teams": [{"slug": "core"}]}`}, []string{"ann", "/core"}},
		{map[string]string{"1": `{}`, "reviews": `[{"id": 1, "user": {"login": "bo"}}]`}, []string{"bo"}},
	} {
		client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
			if answer, known := c.answers[path.Base(r.URL.Path)]; known {
				fmt.Fprint(w, answer)
			} else {
				http.NotFound(w, r)
			}
		})
		testkit.Equal(t, "asked", testkit.Must(client.EverAsked(t.Context(), 1)), c.want)
	}
}
