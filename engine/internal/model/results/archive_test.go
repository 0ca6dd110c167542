package results_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, files ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		file, err := archive.Create(files[i])
		if err == nil {
			_, err = file.Write([]byte(files[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestReadZip(t *testing.T) {
	set, err := results.ReadZip("bmk_x", zipOf(t,
		"a.json", "\uFEFF{"+fixed+"}", "sub/b.json", array(agentic, evalRow), "cut.json", "{", "server.log", "text", "__MACOSX/._a.json", "\x00"))
	if err != nil || len(set.Points) != 2 || len(set.Evals) != 1 {
		t.Fatalf("got %d points, %d evals, %v", len(set.Points), len(set.Evals), err)
	}
	if want := (results.RowFault{Kind: results.Unreadable, Source: "bmk_x/cut.json", Detail: "cut.json:1: the JSON is cut short"}); len(set.Problems) != 1 || set.Problems[0] != want {
		t.Errorf("problems: %+v", set.Problems)
	}
}

func TestReadZipRefuses(t *testing.T) {
	half := "[]" + strings.Repeat(" ", results.MaxArchiveBytes/2)
	for want, data := range map[string][]byte{
		"unpacks to more than 64 MiB": zipOf(t, "a.json", half, "b.json", half),
		"not a valid zip file":        zipOf(t, "a.json", "[]")[:40],
	} {
		if _, err := results.ReadZip("bmk_x", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCollect(t *testing.T) {
	type upload struct{ name, rows string }
	slow, good, other := fixed+`,"output_tput_per_gpu":1`, fixed, fixed+`,"conc":16`
	for name, c := range map[string]struct {
		uploads   []upload
		want      string
		downloads int
	}{
		"nothing":                  {nil, "", 0},
		"the aggregate will do":    {[]upload{{"bmk_a", array(good)}, {"bmk_b", array(other)}, {"results_bmk", array(good, other)}, {"server_logs_a", "["}}, ">50 >50", 1},
		"the newest of a name":     {[]upload{{"results_bmk", array(slow)}, {"results_bmk", array(good)}}, ">50", 1},
		"no aggregate":             {[]upload{{"bmk_a", array(good)}, {"bmk_agentic_b", array(agentic)}}, ">10 >50", 2},
		"a producer reran":         {[]upload{{"bmk_a", array(slow)}, {"results_bmk", array(slow)}, {"bmk_a", array(good)}}, ">50", 1},
		"the aggregate lacks rows": {[]upload{{"bmk_a", array(good)}, {"bmk_agentic_b", array(agentic)}, {"results_bmk", array(good)}}, ">10 >50", 3},
		"a rerun on another runner": {
			[]upload{{"bmk_node1", array(slow)}, {"bmk_node2", array(good)}, {"results_bmk", array(good, slow)}}, ">50 duplicate", 2,
		},
		"only the reruns are downloaded": {
			[]upload{
				{"bmk_a", array(other)}, {"bmk_node1", array(slow)}, {"bmk_node2", array(good)}, {"bmk_agentic_b", array(agentic)},
				{"results_bmk", array(good, other, slow, agentic)},
			}, ">10 >50 >50 duplicate", 3,
		},
		"evals reran":    {[]upload{{"eval_results_all", array(evalRow)}, {"eval_x_2", "{}"}}, "unreadable", 0},
		"only logs came": {[]upload{{"eval_results_all", array(evalRow)}, {"eval_server_logs_x", "{}"}}, "", 1},
	} {
		var artifacts []results.Artifact
		for i, u := range c.uploads {
			artifacts = append(artifacts, results.Artifact{ID: int64(i), Name: u.name, CreatedAt: time.Unix(int64(i/2), 0)})
		}
		downloads := 0
		set, err := results.Collect(t.Context(), artifacts, func(_ context.Context, id int64) ([]byte, error) {
			downloads++
			return zipOf(t, "rows.json", c.uploads[id].rows), nil
		})
		if got := summary(results.Compare(results.Inputs{Measured: set})); err != nil || got != c.want || downloads != c.downloads {
			t.Errorf("%s: got %q in %d downloads, %v; want %q in %d", name, got, downloads, err, c.want, c.downloads)
		}
	}
}

func TestCollectTakesNoFailureForAnEmptyRun(t *testing.T) {
	offline := errors.New("offline")
	download := func(context.Context, int64) ([]byte, error) { return nil, offline }
	for want, artifact := range map[error]results.Artifact{
		results.ErrExpired: {Name: "results_bmk", Expired: true},
		offline:            {Name: "eval_results_all"},
	} {
		if _, err := results.Collect(t.Context(), []results.Artifact{artifact}, download); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
