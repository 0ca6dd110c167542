package explain

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// derived are the assignments that have a value whenever the conditions before them hold.
var derived = []string{"facts.minutes_after(", "facts.settings."}

func TestTheSentencesMatchTheRules(t *testing.T) {
	texts, used := policy.Builtin().Texts(), map[string]bool{}
	for _, d := range testkit.Must(definitionsOf(policy.Builtin())) {
		for _, condition := range d.source.Body {
			at := condition.Location
			if condition.IsAssignment() {
				at = condition.Operand(1).Location
			}
			source := oneLine(string(at.Text))
			ids := sentenceIDs(d.rule, source)
			i := slices.IndexFunc(ids, func(id string) bool { return texts[id].En != "" })
			if i < 0 {
				if !alwaysHolds(condition) && !slices.ContainsFunc(derived, func(call string) bool { return strings.HasPrefix(source, call) }) {
					t.Errorf("%s:%d: there is no text %q", at.File, at.Row, ids[0])
				}
				continue
			}
			used[ids[i]] = true
			checkValues(t, ids[i], texts[ids[i]].En, texts[ids[i]].Zh, condition)
		}
	}
	for id := range texts {
		if strings.HasPrefix(id, "unmet ") && !used[id] {
			t.Errorf("no rule has the condition of the text %q", id)
		}
	}
}

func checkValues(t *testing.T, id, english, chinese string, condition *ast.Expr) {
	t.Helper()
	names := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{.*?\}`).FindAllString(text, -1)))
	}
	testkit.Equal(t, "the values in the Chinese of "+id, names(chinese), names(english))
	for _, name := range names(english) {
		if !slices.Contains(termsOf(condition), strings.Trim(name, "{}")) {
			t.Errorf("%s: %s is not a term of the condition", id, name)
		}
	}
}

func TestEveryLifecycleRuleIsDescribedInBothLanguages(t *testing.T) {
	for _, rule := range testkit.Must(policy.Builtin().Rules()) {
		described := strings.Contains(rule.Title, " ") && strings.HasPrefix(rule.Description, "Applies when ")
		if strings.HasPrefix(rule.ID, "lifecycle/") && (!described || rule.TitleZh == "" || rule.DescriptionZh == "") {
			t.Errorf("%+v", rule)
		}
	}
}
