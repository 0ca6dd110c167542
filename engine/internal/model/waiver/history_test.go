package waiver_test

import (
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
)

func TestHeadAt(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	run := func(sha string, second int64) githubapi.Run {
		return githubapi.Run{Head: githubapi.Tip{SHA: sha}, CreatedAt: at(second)}
	}
	history := observe.NewHistory(
		[]githubapi.Run{run("e", 70), run("d", 70), run("c", 60), run("b", 50), run("b", 50), run("a", 10)},
		[]githubapi.Event{
			{Kind: "head_ref_force_pushed", SHA: "a", CreatedAt: at(30)},
			{Kind: "head_ref_force_pushed", CreatedAt: at(40)},
			{Kind: "labeled", CreatedAt: at(52)},
		})
	for second, want := range map[int64]string{5: "", 15: "", 35: "", 45: "", 50: "", 51: "b", 55: "b", 60: "b", 65: "c", 75: ""} {
		if got := history.HeadAt(at(second)); got != want {
			t.Errorf("at %d the head is %q, want %q", second, got, want)
		}
	}
}
