package pullcheck_test

import (
	"fmt"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const waiveResults = "/klaud waive results/* a known trade"

func TestAForksTrustedSweepIsJudged(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	visitor := w.As(githubtest.Visitor).InFork()
	visitor.Push(githubsim.Commit{Branch: "topic", Files: w.bumpFiles()})
	visitor.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	w.next = w.slower(14)
	w.maintainer.Label(1, sweepLabel)
	w.expect("pending")
	w.settle()
	w.expect("failure", regressed, "no "+unswept)

	w.next = w.slower(0)
	w.maintainer.Push(githubsim.Commit{Branch: "edited-workflow"})
	for branch, number := range map[string]int{"main": 11, "edited-workflow": 1} {
		title := fmt.Sprintf("External PR #%d @ %.12s", number, w.head())
		testkit.Must(w.Client(githubtest.Contributor).Dispatch(t.Context(), githubsim.SmokeWorkflow, branch, map[string]string{"test-name": title}))
	}
	w.settle()
	w.expect("failure", regressed)

	visitor.Push(githubsim.Commit{Branch: "topic", Parent: w.State().Branches["main"], Message: "Start over", Files: w.bumpFiles()})
	w.expect("failure", regressed, unswept)

	w.maintainer.Unlabel(1, sweepLabel)
	run := w.sweep(w.slower(0))
	w.maintainer.Comment(1, fmt.Sprint("/use ", run))
	w.expect("success", "no warning pull/use", "no "+unswept)
}

func TestAShortSweepNeitherShowsNorClearsARegression(t *testing.T) {
	const agentic, nvidia = "dsv4-fp4-b200-vllm-agentic", "inferencex-e2e/configs/nvidia-master.yaml"
	w := newWorld(t, githubsim.Options{})
	published := testkit.Must(project.Open(tree.Dir(example), policy.Builtin()))
	expected, image := matrix.Expect(testkit.Must(matrix.Plan(t.Context(), published, []string{agentic}))), published.Lookup(agentic).Image()
	w.dashboard.Publish(expected, "2019-12-01")
	files := w.replaced("main", nvidia, image, image+".1")
	files[changelog] = w.read("main", changelog) + entry(agentic, "1")
	w.author.Push(githubsim.Commit{Branch: "topic", Files: files})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})

	w.sweep(w.measuring(expected, dashboardsim.Run{Short: true, SlowerPercent: 40}))
	w.expect("success", "warning pull/short-sweep", unswept)

	w.sweep(w.measuring(expected, dashboardsim.Run{SlowerPercent: 14}))
	short := w.sweep(w.measuring(expected, dashboardsim.Run{Short: true}))
	w.expect("failure", regressed)
	w.maintainer.Comment(1, fmt.Sprint("/use ", short))
	w.expect("failure", regressed, "warning pull/short-sweep")
}

func TestASweepOfFewerPointsClearsNoRegression(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.sweep(w.slower(14))
	w.sweep(w.measuring(results.Expected{Points: w.expected.Points[:1]}, dashboardsim.Run{}))
	w.expect("failure", regressed)
}

func TestWhichCommitsKeepASweepAndItsWaiver(t *testing.T) {
	const library = "inferencex-e2e/benchmarks/lib.sh"
	type files = map[string]string
	w := newWorld(t, githubsim.Options{})
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: files{library: "#!/bin/bash\nserve --fast\n"}})
	placeholder := w.bumpFiles()
	placeholder[changelog] = w.read("main", changelog) + entry(key, "XXX")
	w.author.Push(githubsim.Commit{Branch: "topic", Files: placeholder})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	w.sweep(w.slower(14))
	w.maintainer.Comment(1, waiveResults)

	for _, c := range []struct{ name, file, from, to string }{
		{"an empty commit", "", "", ""},
		{"a link fix", changelog, "pull/XXX", "pull/1"},
		{"a comment in a script", library, "serve --fast", "# Why.\nserve --fast # And why."},
		{"a comment in a master", master, key + ":", key + ": # Why."},
	} {
		commit := githubsim.Commit{Branch: "topic", Message: c.name}
		if c.file != "" {
			commit.Files = w.replaced("topic", c.file, c.from, c.to)
		}
		w.author.Push(commit)
		w.settle()
		t.Log(c.name)
		w.expect("success", "waived results/curve-throughput", "no "+unswept)
	}

	w.author.Push(githubsim.Commit{Branch: "topic", Files: w.replaced("topic", library, "--fast", "--slow")})
	w.settle()
	w.expect("failure", regressed, unswept, "warning waivers/ignored")
}
