package classify

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// withOverlay loads an overlay whose one file is "o/classify/signatures/own.yaml".
func withOverlay(t *testing.T, signatures string) (*policy.Policy, *Signatures, error) {
	t.Helper()
	dir := t.TempDir()
	file := filepath.Join(dir, "classify", "signatures", "own.yaml")
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(signatures), 0o600)); err != nil {
		t.Fatal(err)
	}
	p, err := policy.Load(policy.Overlay{Tree: tree.Dir(dir), Dir: ".", Name: "o"})
	if err != nil {
		return nil, nil, err
	}
	loaded, err := Load(p)
	return p, loaded, err
}

func TestBuiltinSignaturesPassWhatOverlaysMust(t *testing.T) {
	p, signatures := builtin()
	for _, file := range signatureFiles(p) {
		if err := p.Decode("#Signatures", file.Name, file.Data, &struct{}{}); err != nil {
			t.Error(err)
		}
	}
	if err := errors.Join(signatures.checkNames(signatures.all), signatures.checkEffects(signatures.all)); err != nil {
		t.Error(err)
	}
}

func TestOverlayChangesTheAnswer(t *testing.T) {
	const staged = "x: {class: infra, match: [broke], during: [flash], examples: [a]}\nflash: {match: [flashing], examples: [a]}"
	for name, c := range map[string]struct{ overlay, log, want string }{
		"adds":            {"x: {class: infra, match: ['pdu trip'], examples: [a]}", "PDU tripped", "infra"},
		"no fixed text":   {`x: {class: infra, match: ['^E\d+$'], examples: [a]}`, "one\nE42", "infra"},
		"wins its line":   {"x: {class: infra, match: ['GPU 7'], examples: [a]}", "CUDA out of memory on GPU 7", "infra"},
		"replaces by id":  {"runner-lost: {class: preempted, match: [zzzz], examples: [a]}", "runner has received a shutdown signal", "unknown"},
		"mutes":           {"x: {mutes: [gpu-oom], match: [probe], examples: [a]}", "probe: CUDA out of memory", "unknown"},
		"outside a stage": {staged, "it broke\nflashing", "unknown"},
		"inside a stage":  {staged, "it broke\nflashing\nit broke", "infra"},
		"a passage":       {"x: {mutes: [cause], match: ['^BEGIN'], while: ['^'], until: ['^END'], examples: [a]}", "BEGIN\nCUDA out of memory\nEND\nGPU is lost", "infra"},
		"only a comment":  {"# none yet\n", "CUDA out of memory", "gpu-oom"},
		"saved with CRLF": {"\ufeffx:\r\n  class: infra\r\n  match: ['trip$']\r\n  examples: [a]\r\n", "trip\r\n", "infra"},
	} {
		p, signatures, err := withOverlay(t, c.overlay)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		matches, err := signatures.Scan(t.Context(), JobLog, "", strings.NewReader(c.log))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Pick(t.Context(), p, matches); err != nil || got.Class != c.want {
			t.Errorf("%s: got %+v, error %v", name, got, err)
		}
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	const good = "x:\n  class: infra\n  match: [trip]\n  examples: [tripped]\n"
	for _, c := range []struct{ old, new, place, says string }{
		{"match", "mtach", "3:3", `"match"`},
		{"infra", "infar", "2:10", `"infra"`},
		{"[trip]", "['trip(']", "3:11", "missing closing )"},
		{"[trip]", "['']", "3:11", "matches every line"},
		{"[trip]", "['trip|']", "3:11", "matches every line"},
		{"[trip]", "trip", "3:10", "list"},
		{"[trip]", "[trip", "", "YAML"},
		{"class: infra", "clears: [infar]", "2:12", `did you mean "infra"`},
		{"class: infra", "strength: clue", "1:1", "no effect"},
		{"class: infra", "class: infra\n  while: [x]", "1:1", `needs "mutes"`},
		{"class: infra", "class: infra\n  begins: [x]", "1:1", `add "while"`},
		{"  examples: [tripped]\n", "", "1:1", `"examples"`},
	} {
		_, _, err := withOverlay(t, strings.Replace(good, c.old, c.new, 1))
		if err == nil || !strings.HasPrefix(err.Error(), "o/classify/signatures/own.yaml:"+c.place) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q: error = %v, want %s and %s", c.new, err, c.place, c.says)
		}
	}
}

func TestFailingExamplesSayWhy(t *testing.T) {
	for fields, want := range map[string]string{
		"examples: [trip,\n    fine]":                              "5:5: signature \"x\": no pattern matches the example",
		"examples: [fine]":                                         "3:11: signature \"x\": the pattern matches none of the examples",
		"examples: [trip]\n  unless: [rip]":                        `"unless" rules out the example`,
		"examples: ['trip; retrying']":                             `muted by "being-retried" (policy/classify/signatures/noise.yaml:`,
		"examples: ['trip: CUDA out of memory']\n  strength: clue": `classified as gpu-oom by "gpu-out-of-memory"`,
	} {
		p, signatures, err := withOverlay(t, "x:\n  class: infra\n  match: [trip]\n  "+fields)
		if err != nil {
			t.Fatal(err)
		}
		got, err := signatures.checkExamples(t.Context(), p, signatures.all[0])
		if err != nil || got.Err == nil || !strings.Contains(got.Err.Error(), want) {
			t.Errorf("%q: got %v, error %v, want %s", fields, got.Err, err, want)
		}
	}
}
