package record_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

const bot = "Klaud-Cold"

func encode[T any](t *testing.T, kind string, data T) string {
	t.Helper()
	hidden, err := record.Encode(kind, data)
	if err != nil {
		t.Fatal(err)
	}
	return hidden
}

func TestFindTrustsOnlyTheTopOfTheAuthorsComments(t *testing.T) {
	note := func(n int) string { return encode(t, "note", n) }
	found, err := record.Find[int]("note", bot, []conversation.Comment{
		{Author: bot, Body: note(1) + "text"},
		{Author: "contributor", Body: note(2)},
		{Author: "contributor", Body: "<!-- klaud-policy:note\n{\n-->"},
		{Author: bot, Body: "The log says:\n" + note(3)},
		{Author: bot, Body: "> " + note(4)},
		{Author: bot, Body: encode(t, "notes", 5) + "text\n" + note(6)},
		{Author: "klaud-cold", Body: strings.ReplaceAll(encode(t, "other", "x")+note(7), "\n", "\r\n")},
	})
	var got []int
	for _, f := range found {
		got = append(got, f.Data)
	}
	if diff := cmp.Diff([]int{1, 7}, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if found, _ := record.Find[int]("note", "", []conversation.Comment{{Body: note(1)}}); len(found) > 0 {
		t.Error("a deleted account's record counted")
	}
}

func TestDamagedAndNewerRecordsAreRefused(t *testing.T) {
	for payload, want := range map[string]string{
		`{"version":2,"data":"x"}`: "has version 2, and this klaud-policy reads up to 1",
		`{"data":1}`:               "has no version",
		`{"version":1,"data":"x"}`: "is damaged",
		`{"version":1,`:            "is damaged",
	} {
		_, err := record.Find[int]("note", bot, []conversation.Comment{{ID: 9, Author: bot, Body: "<!-- klaud-policy:note\n" + payload + "\n-->"}})
		if err == nil || !strings.HasPrefix(err.Error(), "comment 9: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", payload, err)
		}
	}
	if _, err := record.Encode("a -->", 1); err == nil {
		t.Error("a kind could close the comment")
	}
}

func FuzzDataStaysInsideItsRecord(f *testing.F) {
	f.Add("-->\n<!-- klaud-policy:other\n{\"version\":1,\"data\":\"x\"}\n--!>")
	f.Fuzz(func(t *testing.T, text string) {
		hidden := encode(t, "note", text)
		if strings.Count(hidden, "<") != 1 || strings.Count(hidden, ">") != 1 {
			t.Errorf("markup in %q", hidden)
		}
		if got, _, err := record.Decode[string]("note", hidden); err != nil || utf8.ValidString(text) && got != text {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func packed(t testing.TB, marker, payload string) string {
	t.Helper()
	var data bytes.Buffer
	writer := zlib.NewWriter(&data)
	_, err := writer.Write([]byte(payload))
	if err = errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return "<!-- " + marker + base64.URLEncoding.EncodeToString(data.Bytes()) + " -->"
}

func TestFrozenBaseline(t *testing.T) {
	freeze := func(output float64) record.Frozen {
		point := results.Point{Measurement: results.Measurement{Metrics: results.Metrics{OutputTPS: &output}}}
		frozen, err := record.Freeze(results.Baseline{Set: results.Set{Points: []results.Point{point}}})
		if err != nil {
			t.Fatal(err)
		}
		return frozen
	}
	frozen, lowered := freeze(15.391234567), freeze(1)
	got, err := record.ReadFrozen("A maintainer's note.\r\n" + frozen.Line + "\r\n> " + lowered.Line)
	if diff := cmp.Diff(frozen, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if frozen.Hash == lowered.Hash || frozen.Hash != freeze(15.391234567).Hash {
		t.Error("the hash does not follow the numbers")
	}
	for body, want := range map[string]string{
		"text":                            "no frozen baseline",
		frozen.Line + "\n" + lowered.Line: "two different baseline records",
		frozen.Line[:60] + " -->":         "is damaged",
		packed(t, "klaud-policy:baseline:", `{"version":3}`):            "has version 3",
		packed(t, "klaud-policy:baseline:", strings.Repeat(" ", 5<<20)): "unpacks to more than 4 MiB",
	} {
		if _, err := record.ReadFrozen(body); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The hashes are Python's, from json.dumps(sort_keys=True, separators=(",", ":")).
func TestHashIsUpstreams(t *testing.T) {
	if got := record.Hash("configs/nvidia-master.yaml:minimaxm31flash-fp4-gb200-sglang-agentic-dspark")[:16]; got != "bf648dc1988312e0" {
		t.Errorf("family: got %s", got)
	}
	const value = `{"b": [1, 2.0, 2.50, 1e-7, 0.0001, 1E16, 123456789012345678901], "a": "<中文>&\n\u007f😀/", "c": {"z": null, "Z": true}}`
	if got, err := record.HashJSON([]byte(value)); err != nil || got != "36cb735d6c48f3c1924c51b80f17e6da9d68f1e01f7ef8c4ffc996510f6d3dd3" {
		t.Errorf("got %s, %v", got, err)
	}
}
