package start_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

func rulesOf(result start.Result) (rules []string) {
	for _, finding := range result.Findings {
		rules = append(rules, string(finding.Severity)+" "+finding.Rule)
	}
	return rules
}

func TestABadImageIsRefused(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	r.beforePush = func(branch string) error { return errors.New("it pushed " + branch) }
	r.registry.Add("vllm/vllm-openai:v0.31.0", r.Now(), "arm64")
	for image, rule := range map[string]string{
		"vllm/vllm-openai:v0.9.0-cu130": "start/downgrade",
		"vllm/vllm-openai:latest":       "start/mutable-tag",
		"vllm/vllm-openai-rocm:v0.30.0": "start/vendor",
		"vllm/vllm-openai:v0.99.0":      "start/missing-image",
		"vllm/vllm-openai:v0.31.0":      "start/architecture",

		newImage + "@sha256:" + strings.Repeat("0", 64): "start/missing-image",
	} {
		result := testkit.Must(r.try(image, key))
		testkit.Equal(t, image, []string{result.Action, result.Rule}, []string{"none", rule})
		testkit.Contains(t, result.Findings[0].Help, "--override "+rule)
	}
}

func TestTheBodySaysWhatChanges(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	r.options.Writer = nil
	before := r.Now().AddDate(0, 0, -20)
	r.registry.Add(oldImage, before)
	digest := r.registry.Add(newImage+"-cu130", r.Now())
	result := testkit.Must(r.try(newImage+"-cu130@"+digest, key))
	testkit.Equal(t, "findings", rulesOf(result), nil)
	testkit.Contains(t, result.Body, "`0.29.0` ("+before.Format("2006-01-02")+") → `0.30.0` ("+r.Now().Format("2006-01-02")+")",
		"(https://github.com/vllm-project/vllm/compare/v0.29.0...v0.30.0)", "default → `cu130`", "**工具链：**")

	r.registry.SetFaults(registrysim.Faults{Down: []string{"vllm/vllm-openai"}})
	result = r.start()
	testkit.Equal(t, "without a registry", append(rulesOf(result), result.Action), []string{"warning start/registry-unknown", "start"})
	testkit.Contains(t, result.Body, "`0.30.0` (date unknown)")
}

func TestAnOverrideIsRecorded(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	try := func(rules ...string) (start.Result, error) {
		request := start.Request{Keys: []string{key}, Image: "vllm/vllm-openai:v0.28.0", Base: "main", Override: rules}
		return start.Run(t.Context(), testkit.Must(bot.New(r.options)), request)
	}
	_, err := try("start/claimed")
	testkit.Is(t, err, start.ErrOverride)
	testkit.Equal(t, "another refusal", testkit.Must(try("start/downgrade")).Rule, "start/missing-image")

	r.registry.Add("vllm/vllm-openai:v0.28.0", r.Now())
	writer, builtin := r.options.Writer, r.options.Policy
	r.options.Writer = nil
	r.useOverlay(tree.Files{".klaud-policy/reports/body.tmpl": []byte(`{{.goal}}

{{text "reports.body.disclosure"}}`)})
	testkit.Contains(t, testkit.Must(try("start/downgrade")).Body, "`--override start/downgrade`")

	r.options.Writer, r.options.Policy = writer, builtin
	opened := testkit.Must(try("start/downgrade", "start/vendor"))
	body := testkit.Must(r.options.Connection.GitHub.Pull(t.Context(), opened.Pull)).Body
	testkit.Contains(t, body, "`start/downgrade`", "is older than")
	if strings.Contains(body, "start/vendor") {
		t.Errorf("a rule that did not refuse is recorded:\n%s", body)
	}
}
