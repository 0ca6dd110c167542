package results_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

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
