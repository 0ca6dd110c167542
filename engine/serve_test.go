package engine_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine"
)

// whileServing calls use with the environment of a simulation, and then stops that.
func whileServing(t *testing.T, options engine.SimulateOptions, use func(env map[string]string)) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := engine.Serve(ctx, options, func(environment engine.Result) error {
		defer stop()
		var printed bytes.Buffer
		var env map[string]string
		if err := environment.Write(&printed, engine.Output{Format: "json"}); err != nil {
			return err
		}
		if err := json.Unmarshal(printed.Bytes(), &env); err != nil {
			return err
		}
		for name, value := range env {
			t.Setenv(name, value)
		}
		use(env)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func gitOutput(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "git", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return string(out)
}

func getAs(t *testing.T, host, url string) (status int, body string) {
	t.Helper()
	req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	req.Host = host
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, err.Error()
	}
	defer func() { _ = resp.Body.Close() }()
	text, _ := io.ReadAll(resp.Body) // A short body fails the caller's check.
	return resp.StatusCode, string(text)
}

func TestServeCopiesACloneWithoutItsIgnoredFilesAndLeavesNothing(t *testing.T) {
	repo, kept := t.TempDir(), filepath.Join(t.TempDir(), "kept")
	if err := os.CopyFS(repo, os.DirFS("../examples/repo")); err != nil {
		t.Fatal(err)
	}
	gitOutput(t, "init", "-q", repo)
	for name, text := range map[string]string{".gitignore": "ignored.txt\n", "ignored.txt": "", "uncommitted.txt": ""} {
		if err := os.WriteFile(filepath.Join(repo, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var web, remote string
	whileServing(t, engine.SimulateOptions{Workspace: engine.Workspace{Repo: repo}, Keep: kept}, func(env map[string]string) {
		web, remote = env["SIM_WEB"], env["SIM_REMOTE"]
		if status, page := getAs(t, "", web+"/pull/5001"); status != http.StatusOK || !strings.Contains(page, "by contributor") {
			t.Errorf("the sample's page: %d %s", status, page)
		}
		if status, _ := getAs(t, "", web+"/pull/5002"); status != http.StatusNotFound {
			t.Errorf("a pull request that does not exist: %d", status)
		}
		if status, _ := getAs(t, "other.invalid", web); status != http.StatusMisdirectedRequest {
			t.Errorf("a request for another host: %d", status)
		}
	})
	if files := gitOutput(t, "--git-dir", kept, "ls-tree", "--name-only", "main"); files != ".gitignore\ninferencex-e2e\nuncommitted.txt\n" {
		t.Errorf("main holds:\n%s", files)
	}
	if _, err := os.Stat(remote); err == nil {
		t.Errorf("%s is left", remote)
	}
	if status, _ := getAs(t, "", web); status != 0 {
		t.Errorf("it still answers, with %d", status)
	}
}

func TestServedScenariosEndRunsAsTheySay(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for simulated runs")
	}
	for name, scenario := range map[string]string{
		"lifecycle": "key: dsv4-fp4-b200-vllm-agentic\nimage: vllm/vllm-openai:v0.30.0\nattempt_minutes: 20\nruns: [{result: fail, class: incompatible}]\n",
		"fleet":     "kind: fleet\nversion: 1\ndays: 1\nreleases: [{day: 0, image: 'vllm/vllm-openai:v0.30.0', fails: incompatible}]\n",
	} {
		t.Run(name, func(t *testing.T) {
			options := engine.SimulateOptions{Workspace: engine.Workspace{Repo: "../examples/repo"}, Scenario: filepath.Join(t.TempDir(), "scenario.yaml")}
			if err := os.WriteFile(options.Scenario, []byte(scenario), 0o600); err != nil {
				t.Fatal(err)
			}
			whileServing(t, options, func(env map[string]string) {
				var said bytes.Buffer
				note := func(result engine.Result, err error) {
					if err != nil {
						t.Fatal(err)
					}
					_ = result.Write(&said, engine.Output{}) // A buffer takes everything.
				}
				clone := engine.Workspace{Repo: t.TempDir()}
				gitOutput(t, "clone", "-q", env["SIM_REMOTE"], clone.Repo)
				if name == "fleet" {
					note(engine.Plan(t.Context(), engine.PlanOptions{Workspace: clone, Apply: true}))
				}
				reconcile := engine.ReconcileOptions{Workspace: clone, All: true, Apply: true}
				note(engine.Reconcile(t.Context(), reconcile))
				time.Sleep(time.Second) // The run takes no longer.
				note(engine.Reconcile(t.Context(), reconcile))
				if want := "#5001 escalate"; !strings.Contains(said.String(), want) {
					t.Errorf("no %q in:\n%s", want, &said)
				}
			})
		})
	}
}
