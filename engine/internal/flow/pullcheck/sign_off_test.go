package pullcheck_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const blockingSignOff = "rules: {review/sign-off: {severity: error}}"

func TestSignOffIsJudgedByTheBaseBranch(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.requireSignOff()
	w.onMain(map[string]string{overlay: blockingSignOff})
	w.openBump()
	shortened := strings.Replace(signedForm, "- [x] Made sure that speculative decoding uses the chat template.\n", "", 1)
	w.author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{".github/CODEOWNERS": "* @contributor", checklistFile: shortened}})
	w.settle()
	w.author.Comment(1, signedForm)
	w.As(githubtest.Visitor).Comment(1, signedForm)
	w.maintainer.Review(1, "APPROVED", shortened)
	w.expect("failure", "error review/sign-off", "notice review/unjudged", "warning review/reuse")

	w.maintainer.CommentOnLine(1, master, signedForm)
	w.maintainer.Comment(1, "/reuse-sweep-run")
	w.expect("success", "no error review/sign-off", "no notice review/unjudged", "no warning review/reuse", "warning review/one-checklist")
}

func TestASignOffDuringTheCheckIsSeen(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.requireSignOff()
	w.onMain(map[string]string{overlay: blockingSignOff})
	w.openBump()
	statuses := 0
	w.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Method == http.MethodPost {
			if statuses++; statuses == 2 {
				w.maintainer.Review(1, "APPROVED", signedForm)
			}
		}
		return githubsim.NoFault
	})
	w.expect("success")
}

func TestUnreadablePostsAreNamedAndBlockNothing(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.requireSignOff()
	w.onMain(map[string]string{overlay: blockingSignOff})
	w.openBump()
	w.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Path == "/pulls/1/comments" {
			return githubsim.Refuse
		}
		return githubsim.NoFault
	})
	w.expect("failure", "error review/sign-off", "no notice review/unjudged")
	w.maintainer.CommentOnLine(1, master, signedForm)
	w.expect("success", "warning review/sign-off", "notice review/unjudged")
}
