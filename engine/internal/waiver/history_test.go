package waiver_test

import (
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/waiver"
)

func TestHeadAt(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	run := func(sha string, second int64) hub.Run { return hub.Run{Head: hub.Tip{SHA: sha}, CreatedAt: at(second)} }
	history := waiver.NewHistory(
		[]hub.Run{run("d", 50), run("c", 50), run("b", 20), run("a", 10), run("a", 10)},
		[]hub.Event{
			{Kind: "labeled", CreatedAt: at(22)},
			{Kind: "head_ref_force_pushed", SHA: "a", CreatedAt: at(30)},
			{Kind: "head_ref_force_pushed", CreatedAt: at(40)},
		})
	for second, want := range map[int64]string{5: "", 10: "", 11: "a", 20: "a", 25: "b", 35: "a", 45: "", 55: ""} {
		if got := history.HeadAt(at(second)); got != want {
			t.Errorf("at %d the head is %q, want %q", second, got, want)
		}
	}
}
