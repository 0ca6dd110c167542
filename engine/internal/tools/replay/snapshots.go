package replay

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// The results of a snapshot for which a policy has no action.
const (
	needsEvidence = "needs evidence that the snapshot lacks"
	noRule        = "no rule applies"
)

// Find lists the files among paths, and the JSON files below the directories among them.
func Find(paths []string) ([]string, error) {
	var files []string
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil {
			return nil, err
		} else if !info.IsDir() {
			files = append(files, root)
			continue
		}
		found := len(files)
		err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && filepath.Ext(name) == ".json" {
				files = append(files, filepath.Join(root, name))
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(files) == found {
			return nil, fmt.Errorf("%s holds no .json file", root)
		}
	}
	return slices.Compact(files), nil
}

// Snapshots decides snapshots, journal entries and decision tests again. Without a second policy, it
// compares with the decision in the file, if there is one.
func Snapshots(ctx context.Context, files []string, options Options) (Result, error) {
	return each(ctx, files, options.Progress, func(c *Case) error {
		src, err := textfile.Read(c.ID)
		if err != nil {
			return err
		}
		if fleet.Is(src) {
			return planAgain(ctx, c, src, options)
		}
		past, err := saved.Read(options.Policy, c.ID, src)
		if err != nil {
			return err
		}
		c.Title = fmt.Sprintf("#%d at %s", past.Snapshot.Pull.Number, past.Snapshot.Time.UTC().Format(time.RFC3339))
		var choice saved.Choice
		if c.After, choice, err = decideAgain(ctx, past, options.Policy); err != nil {
			return err
		}
		switch {
		case options.Against != nil:
			c.Before, _, err = decideAgain(ctx, past, options.Against)
		case past.Expect.Action != "" && past.Expect.Allows(choice):
			c.Before = c.After
		case past.Expect.Action != "":
			c.Before = answerOf(past.Expect)
		}
		return err
	})
}

func decideAgain(ctx context.Context, past saved.Decision, p *policy.Policy) (*Answer, saved.Choice, error) {
	decision, err := decide.Saved(ctx, p, past.Snapshot)
	switch {
	case errors.Is(err, decide.ErrNeedsEvidence):
		return &Answer{Result: needsEvidence, Rules: []string{}}, saved.Choice{}, nil
	case errors.Is(err, decide.ErrNoRule):
		return &Answer{Result: noRule, Rules: []string{}}, saved.Choice{}, nil
	}
	return answerOf(saved.ChoiceOf(decision)), saved.ChoiceOf(decision), err
}

func answerOf(choice saved.Choice) *Answer {
	rules := []string{}
	if choice.Rule != "" {
		rules = append(rules, choice.Rule)
	}
	choice.Rule = ""
	return &Answer{Result: choice.String(), Rules: rules}
}
