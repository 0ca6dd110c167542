package decide_test

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestAFieldThatNothingReadsIsReported(t *testing.T) {
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/hold_back.rego": []byte(`package klaud.lifecycle.rules.hold_back

proposals contains {"rank": 65, "action": "stop", "reason": "x", "notify": "ops", "team": "a"} if input.pull.draft

proposals contains object.union({"rank": 66, "action": "stop", "reason": "x"}, {"delay": 5, "until": "May"}) if input.pull.draft

replacements contains {"rank": 5, "action": "abort", "reason": "x"} if data.klaud.lifecycle.arbiter.first.team == "b"
`)})))
	tolerated := p.Tolerated(t.Context())
	testkit.Equal(t, "problems at load", len(tolerated), 1)
	testkit.Contains(t, tolerated[0].Error(), "hold_back.rego:3:66: nothing reads the field `notify`")

	d := testkit.Must(decide.Decide(t.Context(), p, outOfMemory()))
	testkit.Equal(t, "action", d.Action, "stop")
	testkit.Equal(t, "warnings", len(d.Warnings), 3)
	testkit.Contains(t, d.Warnings[0].Message, "`delay`")
	testkit.Equal(t, "line", d.Warnings[0].Line, 5)
	testkit.Contains(t, d.Warnings[2].Message, "`until`")
}
