package verify

import (
	"fmt"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

// summary has a line for each class and each gap.
func (s *survey) summary() (lines []string) {
	for _, c := range s.classes {
		e := c.describe()
		words := append([]string{e.Key}, e.Alike...)
		for i, key := range words {
			words[i], _, _ = strings.Cut(key, "-")
		}
		if e.Image != standInImage {
			words = append(words, e.Image)
		}
		if e.Job != "" {
			words = append(words, "job "+e.Job[strings.LastIndex(e.Job, " ")+1:])
		}
		if len(e.Labels)+len(e.JobLabels) > 0 {
			words = append(words, fmt.Sprint(e.Labels, e.JobLabels))
		}
		lines = append(lines, strings.Join(words, " "))
	}
	for _, gap := range s.gaps {
		lines = append(lines, fmt.Sprint("! ", gap.Reason, gap.Names))
	}
	return lines
}

func TestCandidatesAreSortedByWhatTheOverlayCanTellApart(t *testing.T) {
	const (
		wait     = `{"rank": 45, "action": "wait", "reason": "b200"} if `
		label    = wait + `{ some job in facts.failed_jobs; some label in job.labels; `
		key      = wait + `{ some key in input.candidate.keys; `
		examples = "dsr1 dsv4 qwen3.5"
	)
	for name, c := range map[string]struct {
		settings, proposal, key string
		noRepository            bool
		want                    string
	}{
		"other budgets for all": {settings: smallBudgets, want: "dsr1"},
		"a rule for all":        {proposal: wait + `facts.failures["gpu-oom"]`, want: "dsr1"},
		"a cluster's budget":    {settings: "lifecycle: {clusters: {b200: {retries: {per_head: 3}}}}", want: "dsr1 qwen3.5, dsv4"},
		"equal budgets": {
			settings: "lifecycle: {clusters: {b200: {retries: {per_head: 3}}}, configs: {qwen*: {retries: {per_head: 3}}}}", want: "dsr1, dsv4 qwen3.5",
		},
		"budgets and no configs": {settings: "lifecycle: {configs: {qwen*: {retries: {per_head: 3}}}}", noRepository: true, want: "dsr1, ! no-repository[]"},
		"a label":                {proposal: label + `contains(label, "gb300") }`, want: "dsr1 dsv4, qwen3.5"},
		"a label, and a key":     {proposal: label + `contains(label, "gb300") }`, key: "dsv4-fp4-b200-vllm-agentic", want: "dsv4, dsv4 [] [gb300], ! other-keys[]"},
		"a label of no config":   {proposal: label + `contains(label, "mi300x") }`, want: examples + ", dsr1 [] [mi300x]"},
		"a list of labels":       {proposal: label + `label in {"cluster:b200-lab", "cluster:gb300-lab"} }`, want: "dsr1, dsv4 qwen3.5"},
		"a pattern":              {proposal: key + `regex.match("^ds(r|v)", key) }`, want: "dsr1 dsv4, qwen3.5"},
		"a glob":                 {proposal: key + `glob.match("*-{vllm,atom}-*", null, key) }`, want: "dsr1 qwen3.5, dsv4"},
		"a key of no config":     {proposal: key + `key == "kimi-fp4-b300-vllm" }`, want: examples + ", ! unmatched-strings[kimi-fp4-b300-vllm]"},
		"a file":                 {proposal: wait + `contains(input.candidate.file, "nvidia")`, want: "dsr1, dsv4 qwen3.5"},
		"a job":                  {proposal: wait + `contains(facts.failures.infra.name, "eval-only")`, want: examples + ", " + examples + " job eval-only"},
		"a label of the pull":    {proposal: wait + `"urgent" in input.pull.labels`, want: examples + ", dsr1 [urgent] []"},
		"an image": {
			proposal: wait + `endswith(input.candidate.image, ":v9")`, noRepository: true, want: "dsr1, dsr1 example/engine:v9",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := Options{Tree: exampleRepo, Key: c.key}
			if c.noRepository {
				options.Tree = nil
			}
			s := testkit.Must(takeSurvey(t.Context(), overlay(t, c.settings, c.proposal), options))
			testkit.Equal(t, "classes", strings.Join(s.summary(), ", "), c.want)
		})
	}
}

func TestClassesBeyondTheLimitAreNamed(t *testing.T) {
	s := &survey{}
	for i := range maxClasses {
		s.classes = append(s.classes, &class{members: []subject{{key: fmt.Sprint("same", i)}}, marks: []string{"a"}})
	}
	s.classes = append(s.classes, &class{members: []subject{{key: "novel"}}, marks: []string{"b"}})
	s.limit()
	testkit.Equal(t, "gaps", s.gaps, []Gap{{tooMany, []string{fmt.Sprint("same", maxClasses-1)}}})
}
