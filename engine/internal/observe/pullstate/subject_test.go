package pullstate_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/webhook"
)

// What a payload calls a commit ends up among git's arguments.
func FuzzSubjectHoldsOnlyCommitIDs(f *testing.F) {
	sha := strings.Repeat("a", 40)
	f.Add(`{"pull_request": {"number": 1, "head": {"sha": "--upload-pack=x"}}}`)
	f.Add(`{"workflow_run": {"event": "pull_request", "head_sha": "` + sha + `\n"}}`)
	f.Add(`{"merge_group": {"head_sha": "` + sha + `", "base_sha": "` + sha + `", "base_ref": "main", "head_ref": "gh-readonly-queue/main/pr-1-ab"}}`)
	f.Add(`{"issue": {"pull_request": null}}`)
	f.Fuzz(func(t *testing.T, payload string) {
		event, _ := webhook.Read([]byte(payload))
		subject, _ := pullstate.SubjectOf(event)
		commits := []string{subject.Head}
		if group := subject.Group; group != nil {
			commits = append(commits, group.Base, group.Parent)
		}
		for _, commit := range commits {
			if strings.Trim(commit, "0123456789abcdef") != "" || (commit != "" && len(commit) < len(sha)) {
				t.Errorf("%q is no commit id", commit)
			}
		}
	})
}
