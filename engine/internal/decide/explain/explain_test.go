package explain_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide/explain"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

var examples = testkit.Path("examples/snapshots")

func example(tb testing.TB, name string) snapshot.Snapshot {
	tb.Helper()
	src, err := os.ReadFile(filepath.Join(examples, name))
	if err != nil {
		tb.Fatal(err)
	}
	s, err := snapshot.Read(policy.Builtin(), name, src)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func explained(t *testing.T, p *policy.Policy, s snapshot.Snapshot) (e explain.Explanation, text string) {
	t.Helper()
	e, err := explain.Explain(t.Context(), p, s)
	var out strings.Builder
	if err == nil {
		err = errors.Join(e.QuoteComments(p), e.Print(&out, render.Style{}), e.PrintTrace(&out, render.Style{}))
	}
	if err != nil {
		t.Fatal(err)
	}
	return e, out.String()
}

func overlay(t *testing.T, name, content string) *policy.Policy {
	t.Helper()
	p, err := policy.Load(policy.In(tree.Files{".klaud-policy/" + name: []byte(content)}))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachFormOfConditionIsShownWithItsValues(t *testing.T) {
	// Each body fails at its last line, in the snapshot of pull request 3031, whose jobs are a failure and a cancellation.
	cases := []struct{ body, values string }{
		{`input.pull.number == 1`, `3031 == 1`},
		{`input.pull.number = 1`, `3031 = 1`},
		{`endswith(input.candidate.image, ":bad")`, `endswith("vllm/vllm-openai:v0.29.0", ":bad")`},
		{`count(input.runs) + 2 > limits.per_head * 10`, `3 > 20`},
		{`not input.pull.draft`, `not true`},
		{`not count(input.runs) == 1`, `not 1 == 1`},
		{`input.pull.adopter`, `undefined`},
		{`some job in facts.live_runs`, `some job in []`},
		{`some i, label in input.waivers.comments`, `some i, label in []`},
		{`threshold < 3`, `7 < 3`},
		{`is_small(input.pull.number)`, `is_small(3031)`},
		{`"中文" in input.pull.labels`, `"中文" in ["klaud-parked"]`},
		{`input.runs[_].attempt == limits.per_head`, `input.runs[_].attempt == 2`},
		{`every label in input.pull.labels { label == "x" }`, `every label in ["klaud-parked"] { label == "x" }`},
		{`facts.owned with input as {}`, ``},
		{`1 == 2`, ``},
		{"some job in input.runs[0].jobs\n\tjob.conclusion == \"cancelled\"\n\tjob.name == \"eval\"", `"benchmark c8" == "eval"`},
		{"class := \"gpu-oom\"\n\tfacts.failures[class].failure.line < 10", `4182 < 10`},
		{"[a, b] := [1, input.pull.number]\n\ta > b", `1 > 3031`},
	}
	src := "package klaud.lifecycle.rules.mine\n\nimport data.klaud.lifecycle.facts\nimport data.settings.lifecycle.retries as limits\n\n" +
		"threshold := 7\n\nis_small(n) if n < 5\n"
	lines := make([]int, len(cases))
	for i, c := range cases {
		src += "\nproposals contains {\"rank\": 45, \"action\": \"stop\", \"reason\": \"x\"} if {\n\t" + c.body + "\n"
		lines[i] = strings.Count(src, "\n")
		src += "}\n"
	}
	e, _ := explained(t, overlay(t, "mine.rego", src), example(t, "out-of-memory.yaml"))
	for i, c := range cases {
		at := slices.IndexFunc(e.Others, func(o explain.Other) bool { return o.File == ".klaud-policy/mine.rego" && o.Line == lines[i] })
		if at < 0 {
			t.Errorf("nothing stops at line %d: %s", lines[i], c.body)
			continue
		}
		condition := c.body[strings.LastIndex(c.body, "\t")+1:]
		if got := e.Others[at]; got.Condition != condition || got.Values != c.values || got.Action != "stop" {
			t.Errorf("got %s: %s (%s), want stop: %s (%s)", got.Action, got.Condition, got.Values, condition, c.values)
		}
	}
}

func TestAnOverlayRuleIsAlwaysAccountedFor(t *testing.T) {
	for rule, want := range map[string]string{
		`{"rank": 45, "action": "stop", "reason": "Held."} if input.pull.draft`:            `stop (uncertain): Held. by lifecycle/mine, .klaud-policy/mine.rego:3`,
		`{"rank": 200, "action": "stop", "reason": "x"} if input.pull.draft`:               `not stop: its conditions hold, but lifecycle/repair-memory comes first [lifecycle/mine, mine.rego:3]`,
		`{"rank": 45, "action": "repair", "reason": "x"} if input.pull.number < 5`:         `not this rule: this does not hold: input.pull.number < 5, which is 3031 < 5`,
		`{"rank": 45, "action": "stop", "reason": input.pull.adopter} if input.pull.draft`: `not stop: this does not hold: input.pull.adopter, which is undefined`,
		`{"rank": 45, "action": lower("STOP"), "reason": "x"} if not input.pull.draft`:     `not this rule: this does not hold: not input.pull.draft, which is not true`,
		`{"rank": 45, "action": "stop", "reason": "x"} if input.pull.state == "merged"`:    `not stop: the pull request is not merged [lifecycle/mine`,
		`p if { input.pull.adopter; p := {"rank": 45, "action": "stop", "reason": "x"} }`:  `not stop: this does not hold: input.pull.adopter, which is undefined`,
	} {
		p := overlay(t, "mine.rego", "package klaud.lifecycle.rules.mine\n\nproposals contains "+rule+"\n")
		if _, text := explained(t, p, example(t, "out-of-memory.yaml")); !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("%s\nlacks %q:\n%s", rule, want, text)
		}
	}
}

func TestAnOverlayCanWordItsOwnCondition(t *testing.T) {
	p, err := policy.Load(policy.In(tree.Files{
		".klaud-policy/mine.rego": []byte("package klaud.lifecycle.rules.mine\n\n" +
			`proposals contains {"rank": 45, "action": "stop", "reason": "x"} if input.pull.number < 5`),
		".klaud-policy/texts.yaml": []byte("unmet (input.pull.number < 5):\n  en: pull request {input.pull.number} is too new\n"),
	}))
	testkit.NoError(t, err)
	_, text := explained(t, p, example(t, "out-of-memory.yaml"))
	testkit.Contains(t, text, "not stop: pull request 3031 is too new")
}

func TestTheLogLineStaysUnderAnOverlaysOwnRule(t *testing.T) {
	for _, action := range []string{"escalate", "wait", "none"} {
		rule := `proposals contains {"rank": 45, "action": "` + action + `", "reason": "Held."} if input.pull.draft`
		e, text := explained(t, overlay(t, "mine.rego", "package klaud.lifecycle.rules.mine\n\n"+rule), example(t, "out-of-memory.yaml"))
		testkit.Contains(t, text, "line 4182 of its log [gpu-out-of-memory]\n  │ (Worker_TP7) torch.OutOfMemoryError")
		if action == "escalate" {
			testkit.Contains(t, e.Comments[len(e.Comments)-1].Body, "Held.", "torch.OutOfMemoryError")
		}
	}
}

func TestEveryStepAndWordHasAText(t *testing.T) {
	schema, texts := testkit.Must(policy.Builtin().Schema("")), policy.Builtin().Texts()
	for _, name := range slices.Concat(schema.Choices("#Action"), schema.Choices("#Outcome"), schema.Choices("#AttemptStatus")) {
		if texts.Word(name).Zh == name {
			t.Errorf("%s has no Chinese", name)
		}
	}
	_, steps := schema.Definition("#Step").LookupPath(cue.MakePath(cue.Str("do").Required())).Expr()
	if len(steps) < 2 {
		t.Fatal("the kinds of step were not found")
	}
	for _, step := range steps {
		if id := "step." + testkit.Must(step.String()); texts[id].Zh == "" {
			t.Errorf("there is no text %s", id)
		}
	}
}

func TestARuleThatIsSwitchedOffSaysSo(t *testing.T) {
	p := overlay(t, "settings.yaml", "rules: {lifecycle/sync: {severity: 'off'}}")
	if e, text := explained(t, p, example(t, "preempted-and-synced.yaml")); e.Action != "ready" || !strings.Contains(text, "the settings switch lifecycle/sync off") {
		t.Error(text)
	}
}

func TestTheWinnersLineIsThatOfTheDefinitionBehindItsReason(t *testing.T) {
	s := example(t, "out-of-memory.yaml")
	s.Pull.State, s.Pull.Labels = snapshot.Closed, []string{"klaud-abort"}
	e, _ := explained(t, policy.Builtin(), s)
	source, err := os.ReadFile(filepath.Join("../../../..", e.File))
	if err != nil {
		t.Fatal(err)
	}
	definition, _, _ := strings.Cut(strings.Join(strings.Split(string(source), "\n")[e.Line-1:], "\n"), " if {")
	if !strings.HasPrefix(definition, "proposals") || strings.Contains(definition, "closed") != strings.Contains(e.Reason, "Closed") {
		t.Errorf("%q is blamed on %s:%d:\n%s", e.Reason, e.File, e.Line, definition)
	}
}

func TestEveryActionIsAccountedFor(t *testing.T) {
	schema, err := policy.Builtin().Schema("")
	files, unread := os.ReadDir(examples)
	if err != nil || unread != nil || len(files) == 0 || len(schema.Choices("#Action")) == 0 {
		t.Fatal(err, unread)
	}
	for _, file := range files {
		e, _ := explained(t, policy.Builtin(), example(t, file.Name()))
		for _, action := range schema.Choices("#Action") {
			if action != e.Action && !slices.ContainsFunc(e.Others, func(o explain.Other) bool { return o.Action == action }) {
				t.Errorf("%s: nothing accounts for %s", file.Name(), action)
			}
		}
		if len(e.WhyNot) == 0 || len(e.WhyNot) > 4 {
			t.Errorf("%s: %d alternatives", file.Name(), len(e.WhyNot))
		}
		for _, other := range e.Others {
			if other.OutrankedBy == "" && other.Values == "" {
				t.Errorf("%s: %s:%d has no values", file.Name(), other.File, other.Line)
			}
		}
	}
}

func TestAnAssumedBudgetIsMarked(t *testing.T) {
	s := example(t, "infra-retry.yaml")
	s.Unknown = append(s.Unknown, snapshot.Unknown{Fact: "repairs", Why: "Not recorded."})
	if _, text := explained(t, policy.Builtin(), s); !strings.Contains(text, "repairs 0 (see Unknown) of 5") || !strings.Contains(text, "  repairs: Not recorded.\n") {
		t.Error(text)
	}
}

func TestOtherPeoplesTextStaysText(t *testing.T) {
	const hostile = "\x1b[2J\r\n::error::x ##[group]"
	s := example(t, "out-of-memory.yaml")
	job := &s.Runs[0].Jobs[0]
	job.Name, job.Failure.Excerpt, job.Failure.File, job.Failure.Signature = hostile, hostile, hostile, hostile
	s.Repository, s.Pull.Labels, s.Evidence.Knobs.Values[0].File = hostile, []string{hostile}, hostile
	s.Unknown = []snapshot.Unknown{{Fact: "::" + hostile, Why: hostile}}
	s.Evidence.Sweep = &snapshot.SweepResults{Findings: []report.Finding{{Rule: hostile, Severity: report.Warning, Message: hostile}}}
	_, text := explained(t, policy.Builtin(), s)
	for line := range strings.Lines(text) {
		if strings.ContainsAny(line, "\x1b\r") || strings.Contains(line, "##[") || strings.HasPrefix(strings.TrimSpace(line), "::") {
			t.Errorf("%q", line)
		}
	}
}

func BenchmarkExplain(b *testing.B) {
	s := example(b, "out-of-memory.yaml")
	for b.Loop() {
		if _, err := explain.Explain(b.Context(), policy.Builtin(), s); err != nil {
			b.Fatal(err)
		}
	}
}
