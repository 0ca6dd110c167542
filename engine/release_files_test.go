package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

const (
	released    = "testdata/release/"
	releasedKey = "dsv4-fp4-b200-vllm-agentic"
)

func readReleased(name string) []byte { return testkit.Must(os.ReadFile(released + name)) }

// keeps fails the test for each value of a stored document that is gone or different once it has been read.
func keeps(t *testing.T, path string, stored, read any) {
	t.Helper()
	switch stored := stored.(type) {
	case map[string]any:
		fields, _ := read.(map[string]any)
		for name, value := range stored {
			keeps(t, path+"."+name, value, fields[name])
		}
	case []any:
		items, _ := read.([]any)
		testkit.Equal(t, "length of "+path, len(items), len(stored))
		for i := range min(len(items), len(stored)) {
			keeps(t, fmt.Sprint(path, "[", i, "]"), stored[i], items[i])
		}
	default:
		testkit.Equal(t, path, read, stored)
	}
}

func opensWhole[T any](t *testing.T, stored []byte, read T) {
	t.Helper()
	var before, after any
	testkit.Is(t, errors.Join(json.Unmarshal(stored, &before), json.Unmarshal(testkit.Must(json.Marshal(read)), &after)), nil)
	keeps(t, "", before, after)
}

func TestTheReleasesSnapshotOpensAndDecidesAlike(t *testing.T) {
	stored := readReleased("snapshot.json")
	s := testkit.Must(snapshot.Read(policy.Builtin(), "snapshot.json", stored))
	opensWhole(t, stored, s)
	testkit.Equal(t, "action", testkit.Must(decide.Decide(t.Context(), policy.Builtin(), s)).Action, "sync")
}

func TestTheReleasesJournalOpensAndDecidesAlike(t *testing.T) {
	entries := testkit.Must(os.ReadDir(released + "journal"))
	testkit.Equal(t, "entries", len(entries), 3)
	for _, file := range entries {
		stored := readReleased("journal/" + file.Name())
		var entry saved.JournalEntry
		testkit.Is(t, policy.Builtin().Decode("#JournalEntry", file.Name(), stored, &entry), nil)
		opensWhole(t, stored, entry)
		now := testkit.Must(decide.Saved(t.Context(), policy.Builtin(), entry.Snapshot))
		testkit.Equal(t, file.Name(), saved.ChoiceOf(now), saved.ChoiceOf(entry.Decision))
	}
}

func TestTheReleasesOverlayPassesItsTests(t *testing.T) {
	result := testkit.Must(engine.PolicyTest(t.Context(), engine.PolicyTestOptions{
		Workspace: engine.Workspace{Repo: testkit.Path("examples/repo"), Policy: released + "overlay"},
	}))
	var out strings.Builder
	testkit.Is(t, result.Write(&out, engine.Output{}), nil)
	testkit.Equal(t, "failed", result.Failed(), false)
	testkit.Contains(t, out.String(), "rego       1 passed", "decision   1 passed")
}

func TestTheReleasesScenarioEndsAsItExpects(t *testing.T) {
	scenario := testkit.Must(simulate.Load(policy.Builtin(), released+"scenario.yaml", os.ReadFile))
	played := testkit.Must(simulate.Run(t.Context(), simulate.Options{Scenario: scenario, Tree: tree.Dir(testkit.Path("examples/repo")), Policy: policy.Builtin()}))
	testkit.Equal(t, "outcome", played.Outcome, "validated")
	testkit.Equal(t, "unmet expectations", played.Unmet, nil)
}

func TestTheReleasesRecordsOnAPullRequestOpen(t *testing.T) {
	body := string(readReleased("pull/body.md"))
	frozen := testkit.Must(record.ReadFrozen(body))
	testkit.Equal(t, "the sealed hash", frozen.Hash, "d98a716630c03805f52406b2caede4d4ba1731bf29d10a494ad24383ddc00627")
	testkit.Equal(t, "frozen points", len(frozen.Baseline.Points), 4)

	comment := string(readReleased("pull/ledger.md"))
	found, ok, err := ledger.Find([]conversation.Comment{{ID: 1, Author: "Klaud-Cold", Body: comment}}, "Klaud-Cold")
	testkit.Is(t, err, nil)
	testkit.Equal(t, "has a ledger", ok, true)
	testkit.Equal(t, "keys", found.Candidate.Keys, []string{releasedKey})
	hidden, _, _ := record.Decode[json.RawMessage](ledger.Kind, comment)
	opensWhole(t, hidden, found)

	var claim lifecycle.Claim
	testkit.Is(t, json.Unmarshal(readReleased("pull/claim.json"), &claim), nil)
	opensWhole(t, readReleased("pull/claim.json"), claim)
	testkit.Equal(t, "claimed candidate", claim.Candidates[0].ID, found.Candidate.ID)
}
