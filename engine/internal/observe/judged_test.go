package observe

import (
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

func TestAKeptRunIsReadAgainOnceGitHubHasChangedIt(t *testing.T) {
	ended := time.Date(2026, time.November, 1, 0, 0, 0, 0, time.UTC)
	look := func(updated time.Time) *Observation {
		return &Observation{
			Snapshot: snapshot.Snapshot{Runs: []snapshot.Run{{ID: 7, Attempt: 1}}},
			Runs:     map[int64]githubapi.Run{7: {ID: 7, Attempt: 1, Status: "completed", UpdatedAt: updated}},
		}
	}
	writer := observerOf(t, nil, nil)
	writer.endedRun(7, 1).Jobs = []githubapi.Job{{ID: 70, Conclusion: "failure"}}
	body := record.WithPacked("<!-- report -->\nFailed.", writer.judgedRecord(look(ended)), githubapi.MaxCommentLength)
	comment := conversation.Comment{Author: writer.Settings.Bot, Body: body}

	for updated, kept := range map[time.Time]int{ended: 1, ended.Add(time.Minute): 0} {
		reader, seen := observerOf(t, nil, nil), look(updated)
		seen.Comments = []conversation.Comment{comment}
		testkit.Equal(t, "attempts kept", len(reader.readKeptRuns(seen)), kept)
		testkit.Equal(t, "jobs kept", len(reader.endedRun(7, 1).Jobs), kept)
	}
}
