package simulate

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/plan"
	model "github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

const (
	fleetMaster = "inferencex-e2e/configs/nvidia-master.yaml"
	fleetRecipe = "benchmarks/single_node/srt-slurm-recipes/dsv4/vllm/b200-fp4/agentic.yaml"
	oldVLLM     = "vllm/vllm-openai:v0.29.0"
	newVLLM     = "vllm/vllm-openai:v0.30.0"
)

func keyOf(i int) string { return fmt.Sprintf("m%d-fp4-b200-vllm-agentic", i) }

func recipeOf(i int) string { return strings.Replace(fleetRecipe, "dsv4", fmt.Sprint("m", i), 1) }

// fleetTree is the example's tree with n families in place of its own, each a copy of one config and its recipe.
func fleetTree(n int) tree.Files {
	files := testkit.Must(readAll(currentTree))
	config, _, _ := strings.Cut(string(files[fleetMaster]), disagg)
	var master strings.Builder
	for i := range n {
		master.WriteString(strings.NewReplacer(agentic, keyOf(i), "dsv4", fmt.Sprint("m", i)).Replace(config))
		files["inferencex-e2e/"+recipeOf(i)] = files["inferencex-e2e/"+fleetRecipe]
	}
	files[fleetMaster] = []byte(master.String())
	return files
}

// stockedSite has n families with published results, and one newer image.
func stockedSite(tb testing.TB, n int, p *policy.Policy) *site {
	tb.Helper()
	s := testkit.Must(newSite(tb.Context(), siteOptions{tree: fleetTree(n), policy: p}))
	tb.Cleanup(s.close)
	for i := range n { // The first is the stalest.
		testkit.NoError(tb, s.publish(tb.Context(), []string{keyOf(i)}, s.github.Now().AddDate(0, 0, i%30-40)))
	}
	s.registry.Add(oldVLLM, s.github.Now().AddDate(0, 0, -50))
	s.registry.Add(newVLLM, s.github.Now().AddDate(0, 0, -2))
	return s
}

func (s *site) dryRun(tb testing.TB) plan.Result {
	tb.Helper()
	options := testkit.Must(s.connect(s.origin))
	options.Writer = nil
	return testkit.Must(plan.Run(tb.Context(), testkit.Must(bot.New(options)), plan.Options{Base: mainBranch}))
}

func (s *site) apply(ctx context.Context) (plan.Result, error) {
	return plan.Run(ctx, testkit.Must(s.newBot()), plan.Options{Base: mainBranch})
}

// rules gives the rule that decided each family of fleetTree, in order.
func rules(p model.Plan) string {
	var found []string
	for _, choice := range slices.Concat(p.Picks, p.Skipped) {
		if prefix, _, _ := strings.Cut(choice.Keys[0], "-"); prefix != "dsr1" {
			found = append(found, prefix+":"+choice.Rule)
		}
	}
	return strings.Join(slices.Sorted(slices.Values(found)), " ")
}

// editOf returns main's master with a replacement made in one config.
func (s *site) editOf(i int, old, replacement string) map[string]string {
	before, after, _ := strings.Cut(testkit.Must(s.github.ReadFile(mainBranch, fleetMaster)), keyOf(i)+":")
	return map[string]string{fleetMaster: before + keyOf(i) + ":" + strings.Replace(after, old, replacement, 1)}
}

func openWith(person githubsim.Person, branch, body string, files map[string]string) int {
	person.Push(githubsim.Commit{Branch: branch, Files: files})
	return person.Open(githubapi.NewPull{Title: "Change something", Body: body, Head: branch, Draft: true})
}

func TestADryRunOnlyReadsAndItsSnapshotGivesTheSamePlan(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 3, policy.Builtin())
	s.board.SetCluster("b200-lab", 4217, 4216)
	before := s.github.State()
	made := s.dryRun(t)

	testkit.Equal(t, "rules", rules(made.Plan), "m0:pick m1:no-capacity m2:no-capacity")
	testkit.Contains(t, made.Plan.Picks[0].Image, newVLLM+"@sha256:")
	testkit.Contains(t, made.Plan.Skipped[0].Reason+made.Plan.Skipped[0].ReasonZh, "reserved", "预留")
	testkit.Equal(t, "GitHub", s.github.State(), before)

	file := filepath.Join(t.TempDir(), "fleet.json")
	testkit.NoError(t, model.Save(file, made.Snapshot, made.Plan))
	src := testkit.Must(os.ReadFile(file))
	if strings.Contains(string(src), " 4217") || strings.Contains(string(src), " 4216") {
		t.Error("the snapshot holds a count of nodes")
	}
	saved := testkit.Must(model.Read(s.policy, file, src))
	testkit.Equal(t, "the saved plan", testkit.Must(plan.Saved(t.Context(), s.policy, saved.Snapshot)), made.Plan)
}

func TestOnlyARealChangeInAnOpenPullRequestKeepsAFamilyBack(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 5, policy.Builtin())
	person := s.github.As(maintainer)
	openWith(person.InFork(), "tune", "", s.editOf(0, "tp: 8", "tp: 4"))
	openWith(person, "comment", "Bump "+keyOf(1), s.editOf(1, "\n", "\n  # A remark.\n"))
	openWith(person, "recipe", "", map[string]string{"inferencex-e2e/" + recipeOf(2): "name: other\n"})
	openWith(person, "broken", "", s.editOf(3, "image: ", "image: ["))
	// Main moves on, and no open branch has that change.
	person.Push(githubsim.Commit{Branch: mainBranch, Files: s.editOf(4, "model: ", "model: x")})

	testkit.Equal(t, "rules", rules(s.dryRun(t).Plan), "m0:open-pull m1:pick m2:open-pull m3:open-pull m4:pick")
}

func TestADiffThatCannotBeFetchedIsDoubtAboutItsFilesOnly(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 1, policy.Builtin())
	clone := testkit.Must(gitrepo.Init(t.Context(), filepath.Join(s.dir, "clone.git")))
	defer clone.Close()
	testkit.NoError(t, clone.Fetch(t.Context(), gitrepo.Remote{URL: s.github.Dir()}, mainBranch))
	openWith(s.github.As(maintainer), "any", "", map[string]string{"README.md": "text"})
	github := s.api.Transport
	for file, want := range map[string]string{"README.md": "m0:pick", fleetMaster: "m0:open-pull"} {
		s.api.Transport = transportFunc(func(r *http.Request) (*http.Response, error) {
			if !strings.HasSuffix(r.URL.Path, "/files") {
				return github.RoundTrip(r)
			}
			answer := httptest.NewRecorder()
			fmt.Fprintf(answer, `[{"filename": %q}]`, file)
			return answer.Result(), nil
		})
		options := testkit.Must(s.connect(clone))
		options.Connection.AroundFetch = func(func() error) error { return errBroken }
		made := testkit.Must(plan.Run(t.Context(), testkit.Must(bot.New(options)), plan.Options{Base: mainBranch, DryRun: true})).Plan
		testkit.Equal(t, file, rules(made)+" "+made.Unknown[0].Fact, want+" diff")
	}
}

func TestUpstreamsCandidatesAndClaimsCountAndHold(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 6, overlay(t, "plan: {max_at_work: 3}"))
	upstream := s.github.As("Klaud-Cold")
	hash := func(i int) string { return family.Hash("configs/nvidia-master.yaml:" + keyOf(i)) }
	open := func(i int) int {
		return openWith(upstream, "klaud/auto-"+hash(i)+"-0123", "", s.editOf(i, oldVLLM, newVLLM))
	}
	open(0)
	upstream.Push(githubsim.Commit{Branch: "klaud/claim-" + hash(1), Message: "not JSON"})
	s.github.As(maintainer).Close(open(2))
	unready := open(3)
	upstream.Comment(unready, testkit.Must(record.Owner("1:"+hash(3)).Outcome(record.Ending{Outcome: record.Outcome{Name: "missing-assets"}})))
	upstream.Close(unready)

	made := s.dryRun(t).Plan
	testkit.Equal(t, "rules", rules(made), "m0:open-candidate m1:claimed m2:image-held m3:family-held m4:pick m5:at-work")
	testkit.Equal(t, "at work", made.AtWork, 2)
}

// failUpstream opens a candidate as upstream's bot does, and dispatches its smoke run, which fails on a runner with a log.
func (s *site) failUpstream(tb testing.TB, i int, runner, log string) (number int) {
	tb.Helper()
	id := family.Hash("configs/nvidia-master.yaml:"+keyOf(i)) + "-0123"
	number = openWith(s.github.As("Klaud-Cold"), "klaud/auto-"+id, "", s.editOf(i, oldVLLM, newVLLM))
	s.github.SetPlan(func(githubsim.Attempt) githubsim.Outcome {
		job := githubsim.Job{Name: "c1", Labels: []string{"cluster:b200-lab"}, Runner: runner, Conclusion: "failure", Log: log + "\n"}
		return githubsim.Outcome{Jobs: []githubsim.Job{job}}
	})
	api := testkit.Must(s.connect(s.origin)).Writer.API
	testkit.Must(api.Dispatch(tb.Context(), githubsim.SmokeWorkflow, mainBranch, map[string]string{"test-name": "klaud-1-" + id}))
	s.github.Advance(2 * time.Hour)
	return number
}

func TestFailuresOfUpstreamsCandidatesHoldTheirCluster(t *testing.T) {
	t.Parallel()
	const launch = "RuntimeError: CUDA error: unspecified launch failure"
	for name, c := range map[string]struct{ runners, log, want string }{
		"a broken node":              {"a a a", "CUDA error: uncorrectable ECC error encountered", "shared-cause"},
		"a wrong partition":          {"a b c", "sbatch: error: invalid partition specified: batch", "shared-cause"},
		"a guess on one runner":      {"a a a", launch, "shared-cause"},
		"a guess on several runners": {"a b c", launch, "pick"},
		"no fault of the machine":    {"a a a", "torch.OutOfMemoryError: CUDA out of memory.", "pick"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := stockedSite(t, 4, policy.Builtin())
			last := func() string { return strings.SplitAfter(rules(s.dryRun(t).Plan), "m3:")[1] }
			runners := strings.Fields(c.runners)
			s.github.As("Klaud-Cold").Close(s.failUpstream(t, 0, runners[0], c.log))
			s.failUpstream(t, 1, runners[1], c.log)
			testkit.Equal(t, "after two", last(), "pick")
			s.failUpstream(t, 2, runners[2], c.log)
			testkit.Equal(t, "after three", last(), c.want)
			s.github.Advance(day)
			testkit.Equal(t, "a day later", last(), "pick")
		})
	}
}

func TestFailuresThatAreNotReadAreNamed(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 4, overlay(t, "shared_causes: {max_logs: 2}"))
	for i := range 3 {
		s.failUpstream(t, i, "a", "CUDA error: uncorrectable ECC error encountered")
	}
	testkit.Contains(t, s.dryRun(t).Plan.Unknown[0].Why.En, "max_logs allows 2 of 3 logs")
	s.github.Intercept(func(call githubsim.Call) githubsim.Fault {
		if strings.HasPrefix(call.Path, "/actions/") {
			return githubsim.Refuse
		}
		return githubsim.NoFault
	})
	made := s.dryRun(t).Plan
	testkit.Contains(t, made.Unknown[0].Why.En+rules(made), "list the runs", "m3:pick")
}

func TestUpstreamsClaimReservesNodesUntilItIsOld(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 2, policy.Builtin())
	s.board.SetCluster("b200-lab", 10, 9)
	s.github.As("Klaud-Cold").Push(githubsim.Commit{Branch: "klaud/claim-" + family.Hash("configs/nvidia-master.yaml:"+keyOf(0)), Message: "{}"})
	testkit.Equal(t, "at first", rules(s.dryRun(t).Plan), "m0:claimed m1:no-capacity")
	s.github.Advance(day)
	testkit.Equal(t, "a day later", rules(s.dryRun(t).Plan), "m0:claimed m1:pick")
}

func TestUpstreamsGoalNamesTheHeldImageWhereTheDiffDoesNot(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 1, policy.Builtin())
	branch := "klaud/auto-" + family.Hash("configs/nvidia-master.yaml:"+keyOf(0)) + "-0123"
	goal := fmt.Sprintf("**Goal:** Update vLLM image from `%s` to `%s`.  \n", oldVLLM, newVLLM)
	s.github.As(maintainer).Close(openWith(s.github.As("Klaud-Cold"), branch, goal, map[string]string{"notes": "reverted"}))
	s.github.Advance(20 * day)
	testkit.Equal(t, "rules", rules(s.dryRun(t).Plan), "m0:image-held")
}

func TestAFamilyWithoutABaselineOrThatStartRefusesTakesNoPlace(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 3, testkit.Must(policy.Load(policy.In(tree.Files{
		".klaud-policy/settings.yaml": []byte("plan: {max_at_work: 1}\nrules: {start/never: {severity: error}}"),
		".klaud-policy/rules/start/never.rego": []byte("# METADATA\n# title: Never\n# schemas: [input: schema.start]\npackage klaud.rules.start.never\n\n" +
			"findings contains {\"message\": \"no\"} if startswith(input.configs[0].key, \"m1\")\n"),
	}))))
	s.registry.Add("vllm/vllm-openai:v0.29.1", s.github.Now().AddDate(0, 0, -9))
	person := s.github.As(maintainer)
	person.Push(githubsim.Commit{Branch: mainBranch, Files: s.editOf(0, oldVLLM, "vllm/vllm-openai:v0.29.1")})

	testkit.Equal(t, "dry run", rules(s.dryRun(t).Plan), "m0:no-baseline m1:refused m2:pick")
	made := testkit.Must(s.apply(t.Context()))
	testkit.Equal(t, "rules", rules(made.Plan), "m0:no-baseline m1:refused m2:pick")
	testkit.Equal(t, "pull requests", len(s.github.State().Pulls), 1)
}

func TestWhatDoesNotAnswerIsNamed(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 2, policy.Builtin())
	for down, want := range map[string]string{
		"/api/status": "m0:pick m1:no-capacity capacity", "/api/v1/latest": "m0:baseline-unknown m1:baseline-unknown dashboard",
		"/api/v1/benchmarks": "m0:baseline-unknown m1:baseline-unknown baseline",
	} {
		s.published.Transport = transportFunc(func(r *http.Request) (*http.Response, error) {
			if strings.HasPrefix(r.URL.Path, down) {
				return nil, errBroken
			}
			return s.board.RoundTrip(r)
		})
		made := s.dryRun(t).Plan
		testkit.Equal(t, down, rules(made)+" "+made.Unknown[0].Fact, want)
	}
}

func (s *site) openHeads() (heads []string) {
	for _, pull := range s.github.State().Pulls {
		if len(pull.Comments) == 1 { // The ledger.
			heads = append(heads, pull.Subjects[0])
		}
	}
	return slices.Sorted(slices.Values(heads))
}

var twoOpened = []string{"chore: update the image of " + keyOf(0), "chore: update the image of " + keyOf(1)}

func TestASecondPlanOpensNothingEvenWhileTheFirstIsAtWork(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 4, overlay(t, "plan: {max_at_work: 2}"))
	var rival plan.Result
	s.github.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Method == http.MethodPost && call.Path == "/pulls" {
			s.github.Intercept(nil)
			rival = testkit.Must(s.apply(t.Context()))
		}
		return githubsim.NoFault
	})
	first := testkit.Must(s.apply(t.Context()))
	testkit.Equal(t, "applied, then busy", []bool{first.Applied, rival.Applied, rival.Busy}, []bool{true, false, true})
	testkit.Equal(t, "again", rules(testkit.Must(s.apply(t.Context())).Plan), "m0:open-candidate m1:open-candidate m2:at-work m3:at-work")
	testkit.Equal(t, "opened", s.openHeads(), twoOpened)
}

func TestAPickThatFailsLosesNoOtherAndIsFinishedNextTime(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	for _, write := range []string{"/pulls", "/comments"} {
		s := stockedSite(t, 3, overlay(t, "plan: {max_at_work: 2}"))
		s.github.Intercept(func(call githubsim.Call) githubsim.Fault {
			if call.Method != http.MethodPost || !strings.HasSuffix(call.Path, write) {
				return githubsim.NoFault
			}
			s.github.Intercept(nil)
			return githubsim.Refuse
		})
		first := testkit.Must(s.apply(t.Context()))
		testkit.Contains(t, fmt.Sprint(first.Failures()), keyOf(0))
		testkit.Equal(t, "opened at first", s.openHeads(), twoOpened[1:])

		s.github.Advance(30 * day) // A claim of ours keeps its place however old it is.
		testkit.Equal(t, write, rules(testkit.Must(s.apply(t.Context())).Plan), "m0:resume m1:open-candidate m2:at-work")
		testkit.Equal(t, "opened", s.openHeads(), twoOpened)
	}
}

func TestACandidateThatAPersonTookOverGivesUpItsPlace(t *testing.T) {
	t.Parallel()
	s := stockedSite(t, 2, overlay(t, "plan: {max_at_work: 1}"))
	testkit.Must(s.apply(t.Context()))
	s.github.As(maintainer).Push(githubsim.Commit{Branch: s.github.State().Pulls[0].Head.Branch, Files: map[string]string{"notes": "mine"}})

	made := s.dryRun(t)
	testkit.Equal(t, "stage", made.Snapshot.Candidates[0].Stage, model.Handoff)
	testkit.Equal(t, "rules", rules(made.Plan), "m0:open-candidate m1:pick")
}

func TestAnOverlayAddsAnObstacle(t *testing.T) {
	t.Parallel()
	rule := "package klaud.plan\n\nobstacles[family.name] contains {\"rule\": \"frozen\", \"reason\": \"It is frozen.\"} if {\n" +
		"\tsome family in input.families\n\tstartswith(family.keys[0], \"m0\")\n}\n"
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/plan/frozen.rego": []byte(rule)})))
	made := stockedSite(t, 2, p).dryRun(t).Plan

	testkit.Equal(t, "rules", rules(made), "m0:frozen m1:pick")
	testkit.Contains(t, string(testkit.Must(json.Marshal(made))), `"reason":"It is frozen."`)
}

// BenchmarkPlan is a dry run in a fresh engine over 2,000 AgentX families on 100 images, all outdated. Its
// time includes that of the simulated GitHub, dashboard and registry.
func BenchmarkPlan(b *testing.B) {
	const families = 2000
	imageOf := func(i int) string { return fmt.Sprintf("vllm/vllm-openai:v0.29.%d", i%100) }
	files, next := fleetTree(families), -1
	files[fleetMaster] = regexp.MustCompile(oldVLLM).ReplaceAllFunc(files[fleetMaster], func([]byte) []byte { next++; return []byte(imageOf(next)) })
	s := testkit.Must(newSite(b.Context(), siteOptions{tree: files, policy: policy.Builtin()}))
	b.Cleanup(s.close)
	first := testkit.Must(s.index.Plan(b.Context(), mainBranch, []string{keyOf(0)})).Sweep
	for i := range families {
		for j := range first.Points {
			first.Points[j].Model, first.Points[j].Image = fmt.Sprint("m", i), imageOf(i)
		}
		s.board.Publish(first, s.github.Now().AddDate(0, 0, i%30-40).Format("2006-01-02"))
	}
	s.registry.Add(newVLLM, s.github.Now().AddDate(0, 0, -2))
	for name, free := range map[string]int{"idle": 1000, "reserved": 1} {
		b.Run(name, func(b *testing.B) {
			s.board.SetCluster("b200-lab", 1000, 1000-free)
			for b.Loop() {
				if made := s.dryRun(b).Plan; len(made.Picks) != min(free, 5) || len(made.Skipped) < families-5 {
					b.Fatalf("%d picks, %d skipped", len(made.Picks), len(made.Skipped))
				}
			}
		})
	}
}
