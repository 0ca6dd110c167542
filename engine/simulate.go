package engine

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// SimulateOptions are the options of Simulate and Serve.
type SimulateOptions struct {
	Workspace
	// Scenario is the scenario's file.
	Scenario string
	// Keep is a new or empty directory that receives the branch's last tree, or from Serve the git repository.
	Keep string
	// Journal is a directory that keeps each applied decision with its snapshot.
	Journal string
}

// Simulate plays a whole lifecycle on a copy of the repository, against a built-in GitHub. No outcome is a failure.
// A fleet scenario plays days of planning instead, and fails if a pick was made against a hold or over a cap.
func Simulate(ctx context.Context, options SimulateOptions) (Result, error) {
	if err := options.checkKeep(); err != nil {
		return nil, err
	}
	p, err := options.localPolicy()
	if err != nil {
		return nil, err
	}
	if src, err := textfile.Read(options.Scenario); err == nil && fleet.Is(src) {
		return options.simulateFleet(ctx, p, src)
	}
	scenario, err := simulate.Load(p, filepath.ToSlash(options.Scenario), readWhole)
	if err != nil {
		return nil, err
	}
	played, err := simulate.Run(ctx, simulate.Options{Scenario: scenario, Tree: tree.Dir(options.root()), Policy: p, Journal: options.Journal})
	if err == nil && options.Keep != "" {
		err = writeTree(options.Keep, played.Files)
	}
	if err != nil {
		return nil, err
	}
	return result{value: played, text: played.Print}, nil
}

func (o SimulateOptions) checkKeep() error {
	if entries, err := os.ReadDir(o.Keep); o.Keep != "" && (len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist)) {
		return usagef("--keep %s: it must be a new or empty directory", o.Keep)
	}
	return nil
}

func (o SimulateOptions) simulateFleet(ctx context.Context, p *policy.Policy, src []byte) (Result, error) {
	scenario, err := simulate.LoadFleet(p, o.Scenario, src)
	if err != nil {
		return nil, err
	}
	played, err := simulate.RunFleet(ctx, simulate.FleetOptions{
		Scenario: scenario, Tree: tree.Dir(o.root()), Policy: p, Journal: o.Journal, Progress: o.Progress,
	})
	if err == nil && o.Keep != "" {
		err = writeTree(o.Keep, played.Files)
	}
	if err != nil {
		return nil, err
	}
	return result{value: played, text: played.Print, failed: len(played.Violations) > 0}, nil
}

// readWhole leaves the bytes as they are: a log may be compressed.
func readWhole(name string) ([]byte, error) {
	file, err := os.Open(filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return textfile.ReadAll(file)
}

func writeTree(dir string, files tree.Files) error {
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			return err
		}
	}
	return nil
}
