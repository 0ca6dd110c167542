package simulate

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// textPage serves plain text, which reads the same in a browser and from curl. A page that stays empty does not exist.
func textPage(write func(page io.Writer, number int)) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		var page strings.Builder
		number, _ := strconv.Atoi(req.PathValue("number")) // Nothing has the number 0.
		if write(&page, number); page.Len() == 0 {
			http.NotFound(w, req)
			return
		}
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		_, _ = io.WriteString(w, inert.TerminalLines(page.String())) // Only a client that left can fail it.
	}
}

func (s *served) writeIndex(page io.Writer, _ int) {
	fmt.Fprintf(page, "%s (simulated)\ngit clone %s\n", s.github.Repository(), s.github.Dir())
	state := s.github.State()
	for _, pull := range state.Pulls {
		fmt.Fprintf(page, "\n#%d %s (%s)\n%s\n", pull.Number, pull.Title, stateOf(pull), pull.URL)
	}
	for _, issue := range s.github.Issues() {
		fmt.Fprintf(page, "\n#%d %s (issue, %s)\n%s/%d\n", issue.Number, issue.Title, issue.State, s.page("/issues"), issue.Number)
	}
	if len(state.Runs) > 0 {
		fmt.Fprintln(page)
	}
	for _, run := range state.Runs {
		fmt.Fprintf(page, "run %d %s\n", run.ID, describeRun(run))
	}
}

func (s *served) writePull(page io.Writer, number int) {
	state := s.github.State()
	for _, pull := range state.Pulls {
		if pull.Number != number {
			continue
		}
		fmt.Fprintf(page, "#%d %s\n%s, by %s, from %s at %.9s\nlabels: %s\n", number, pull.Title, stateOf(pull), pull.Author,
			pull.Head.Branch, pull.Head.SHA, cmp.Or(strings.Join(pull.Labels, ", "), "none"))
		statuses, newest := state.Statuses[pull.Head.SHA], map[string]int64{}
		for _, status := range statuses {
			newest[status.Context] = status.ID
		}
		for _, status := range statuses {
			if newest[status.Context] == status.ID {
				fmt.Fprintln(page, describeStatus(status))
			}
		}
		for _, run := range state.Runs {
			if run.SHA == pull.Head.SHA && run.Benchmarks {
				fmt.Fprintf(page, "run %d %s\n", run.ID, describeRun(run))
			}
		}
		fmt.Fprintf(page, "\n%s\n", record.Visible(pull.Body))
		for _, comment := range pull.Comments {
			if text := record.Visible(comment.Body); text != "" {
				fmt.Fprintf(page, "\n---- %s commented ----\n%s\n", comment.Author, text)
			}
		}
	}
}

func (s *served) writeIssue(page io.Writer, number int) {
	for _, issue := range s.github.Issues() {
		if issue.Number == number {
			fmt.Fprintf(page, "#%d %s\n%s, by %s\n\n%s\n", number, issue.Title, issue.State, issue.Author, record.Visible(issue.Body))
		}
	}
}

func (s *served) writeRun(page io.Writer, number int) {
	for _, run := range s.github.State().Runs {
		if run.ID == int64(number) {
			fmt.Fprintf(page, "run %d %s\njobs: %s%s/repos/%s/actions/runs/%[1]d/jobs\n", run.ID, describeRun(run), s.url, restPath, s.github.Repository())
		}
	}
}

func stateOf(pull githubsim.PullState) string {
	if pull.Open && pull.Draft {
		return "draft"
	}
	return pull.State()
}

func describeStatus(status githubapi.Status) string {
	return fmt.Sprintf("status %s is %s: %s", status.Context, status.State, status.Description)
}

func describeRun(run githubsim.RunState) string {
	attempts := len(run.Conclusions)
	text := fmt.Sprintf("of %s at %.9s, attempt %d: %s", run.Workflow, run.SHA, attempts, cmp.Or(run.Conclusions[attempts-1], "running"))
	if !run.Benchmarks {
		text += " (it measures nothing)"
	}
	return text
}
