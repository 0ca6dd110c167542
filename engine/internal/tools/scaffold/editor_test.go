package scaffold

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/encoding/jsonschema"
	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// validate does what an editor does with a JSON Schema and a YAML file.
func validate(t *testing.T, schema []byte, document string) error {
	t.Helper()
	context := cuecontext.New()
	extracted, err := jsonschema.Extract(context.CompileBytes(schema), &jsonschema.Config{})
	if err != nil {
		t.Fatal(err)
	}
	var data any
	if err := yaml.Unmarshal([]byte(document), &data); err != nil {
		t.Fatal(err)
	}
	return context.BuildFile(extracted).Unify(context.Encode(data)).Validate(cue.Concrete(true))
}

func TestEditorSchemasAcceptWhatTheEngineDoes(t *testing.T) {
	schemas, err := EditorSchemas(policy.Builtin(), "current")
	if err != nil {
		t.Fatal(err)
	}
	master, err := os.ReadFile(testkit.Path("examples/repo/inferencex-e2e/configs/nvidia-master.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	var defaults json.RawMessage
	testkit.Is(t, policy.Builtin().Setting("", &defaults), nil)
	for _, c := range []struct {
		schema, document string
		valid            bool
	}{
		{"settings", string(Sample()["settings.yaml"]), true},
		{"settings", "results: {curve: {throughput_percent: 3}}\nlifecycle: {retries: {per_head: 3}}", true},
		{"settings", string(defaults), true},
		{"settings", "lifecycle: {retries: {per_haed: 3}}", false},
		{"settings", "results: {curve: {thruput_percent: 3}}", false},
		{"settings", "rules: {changelog/tail: {severity: warn}}", false},
		{"settings", "waivers: {granted: {mine: {rule: changelog/tail}}}", false},
		{"master", string(master), true},
		{"master", strings.Replace(string(master), "precision:", "precison:", 1), false},
		{"master", strings.Replace(string(master), "tp: ", "tp: x", 1), false},
	} {
		if err := validate(t, schemas["editor/"+c.schema+".schema.json"], c.document); (err == nil) != c.valid {
			t.Errorf("valid should be %v, got %v for\n%s", c.valid, err, c.document)
		}
	}
}
