package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The page's sh blocks run in one shell. Each line of a text block must be in the output of the block before it.
func TestTheTryItPageWorksAsWritten(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for simulated runs")
	}
	for _, program := range []string{"bash", "curl"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	t.Parallel()
	page, err := os.ReadFile("../../docs/try-it.md")
	if err != nil {
		t.Fatal(err)
	}
	const separator = "=== next block ==="
	script, shown := "set -e; trap 'kill $server 2>/dev/null || true' EXIT\n", [][]string{nil}
	for _, block := range regexp.MustCompile("(?s)```(sh|text)\n(.*?)\n```").FindAllStringSubmatch(string(page), -1) {
		if block[1] == "text" {
			shown[len(shown)-1] = strings.Split(block[2], "\n")
			continue
		}
		// Under set -e, only the last command of a list with && would stop the script.
		commands := strings.NewReplacer(" && ", "; ", "# exits with 1", "&& exit 9 || test $? = 1").Replace(block[2])
		script, shown = script+"echo '"+separator+"'\n"+commands+"\n", append(shown, nil)
	}

	shell := exec.CommandContext(t.Context(), "bash", "-c", script)
	shell.Dir = "../.."
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "TMPDIR=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1"}
	for _, name := range []string{"GITHUB_API_URL", "KLAUD_DASHBOARD_URL", "KLAUD_TELEMETRY_URL", "KLAUD_REGISTRY_URL"} {
		shell.Env = append(shell.Env, name+"=http://127.0.0.1:1")
	}
	output, err := shell.CombinedOutput()
	outputs := strings.Split(string(output), separator)
	if err != nil || len(outputs) != len(shown) || len(shown) == 1 {
		t.Fatalf("%d of %d blocks began: %v\n%s", len(outputs)-1, len(shown)-1, err, output)
	}
	for i, lines := range shown {
		for _, line := range lines {
			if !strings.Contains(outputs[i], line) {
				t.Errorf("block %d does not print %q:\n%s", i, line, outputs[i])
			}
		}
	}
}
