package engine

import (
	"context"
	"fmt"
	"path"
	"regexp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/policytest"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/scaffold"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// PolicyTestOptions are the options of PolicyTest.
type PolicyTestOptions struct {
	Workspace
	// Run is a regular expression that picks tests by name.
	Run string
	// Builtin also runs the built-in Rego tests, on the default settings. Without an overlay they always run.
	Builtin bool
	// Print keeps the output of Rego's print for passing tests too.
	Print bool
	// Add is a snapshot or journal entry to save as a test first.
	Add string
	// AddPull is the number of a pull request whose live decision is saved as a test first.
	AddPull int
	// GitHub is used with AddPull, and nothing else uses the network.
	GitHub GitHub
}

// PolicyTest runs the tests of the working tree's policy. A policy that does not load is a failed test.
func PolicyTest(ctx context.Context, options PolicyTestOptions) (Result, error) {
	suite := policytest.Options{Repository: tree.Dir(options.root()), Builtin: options.Builtin, Print: options.Print}
	var err error
	if options.Run != "" {
		if suite.Match, err = regexp.Compile(options.Run); err != nil {
			return nil, usagef("--run: %w", err)
		}
	}
	overlay, err := options.localOverlay()
	if err != nil {
		return nil, err
	}
	if err := options.addTest(ctx); err != nil {
		return nil, err
	}
	var tested policytest.Result
	if suite.Overlay, err = overlay.Read(); err != nil {
		if policy.Problems(err)[0].File == "" {
			return nil, err
		}
		tested = policytest.Unloadable(err)
	} else if tested, _, err = policytest.Run(ctx, suite); err != nil {
		return nil, err
	}
	if len(tested.Tests) == 0 && suite.Match != nil {
		return nil, usagef("--run %s matches no test", options.Run)
	}
	return result{value: tested, text: tested.Print, failed: tested.Verdict == policytest.Fail}, nil
}

// localOverlay says where localPolicy reads from.
func (w Workspace) localOverlay() (policy.Overlay, error) {
	if err := requireDir("--repo", w.root()); err != nil || w.Policy == "" {
		return policy.In(tree.Dir(w.root())), err
	}
	return policy.At(w.Policy), requireDir("--policy", w.Policy)
}

func (o PolicyTestOptions) addTest(ctx context.Context) error {
	if o.Add == "" && o.AddPull == 0 {
		return nil
	}
	if o.Add != "" && o.AddPull != 0 {
		return usagef("give either --add or --add-pr")
	}
	test, p, err := o.decisionToAdd(ctx)
	if err != nil {
		return err
	}
	if test.Expect.Action == "" {
		decision, err := decide.Decide(ctx, p, test.Snapshot)
		if err != nil {
			return err
		}
		test.Expect = saved.ChoiceOf(decision)
	}
	name, data, err := test.AsTest()
	if err != nil {
		return err
	}
	written, err := scaffold.Write(o.overlayDir(), tree.Files{path.Join(policy.TestsDir, name): data})
	for _, name := range written.Created {
		fmt.Fprintln(o.progress(), inert.Terminal(fmt.Sprintf("created %s, which expects %s", name, test.Expect)))
	}
	for _, name := range written.Kept {
		fmt.Fprintln(o.progress(), inert.Terminal("kept "+name+", which was there already"))
	}
	return err
}

// decisionToAdd also returns the policy that decides it, if it is a bare snapshot.
func (o PolicyTestOptions) decisionToAdd(ctx context.Context) (saved.Decision, *policy.Policy, error) {
	if o.AddPull != 0 {
		seen, p, err := o.observePull(ctx, o.GitHub, o.AddPull)
		if err != nil {
			return saved.Decision{}, nil, err
		}
		return saved.Decision{Version: saved.Version, Snapshot: seen.Snapshot}, p, nil
	}
	p, err := o.localPolicy()
	if err != nil {
		return saved.Decision{}, nil, err
	}
	src, err := textfile.Read(o.Add)
	if err != nil {
		return saved.Decision{}, nil, err
	}
	test, err := saved.Read(p, o.Add, src)
	return test, p, err
}
