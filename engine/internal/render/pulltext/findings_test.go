package pulltext_test

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

func TestTheBotsTitleAndBodyRaiseNoFinding(t *testing.T) {
	points := []results.Point{point(2, 10, 900, 5)}
	own := change.Pull{
		Number: 7, Author: bot, Body: body(t, expect(points...), results.Baseline{Set: results.Set{Points: points}}),
		Title: writer(t).Title(pulltext.Candidate{Family: "configs/nvidia-master.yaml:" + config, Image: "org/sglang:v2", Before: expect(points...)}),
	}
	for layout, files := range map[string]tree.Files{
		"root":         {"configs/nvidia-master.yaml": []byte("a: {image: o/e:1}\n")},
		"transitional": {"inferencex-e2e/configs/nvidia-master.yaml": []byte("a: {image: o/e:1}\n")},
		"current":      {"inferencex-e2e/configs/nvidia-master.yaml": []byte("a:\n  srt-recipe-dir: d\n")},
	} {
		testkit.Equal(t, "the layout", string(testkit.Must(project.Open(files, policy.Builtin())).Layout), layout)
		rulesBroken := func(pull change.Pull) (rules []string) {
			for _, finding := range testkit.Must(check.Judge(t.Context(), change.Subject{Base: files, Head: files, Pull: &pull}, policy.Builtin())).Findings {
				rules = append(rules, finding.Rule)
			}
			return rules
		}
		testkit.Equal(t, layout, rulesBroken(own), nil)
		if len(rulesBroken(change.Pull{Number: 7, Author: bot, Title: "Bump", Body: "Bump."})) == 0 {
			t.Errorf("%s: no rule read the text", layout)
		}
	}
}
