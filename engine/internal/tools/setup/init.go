package setup

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/scaffold"
)

const settingsFile = "settings.yaml"

// InitOptions say where Init reads and writes.
type InitOptions struct {
	// Root is the top of the working tree, and Repo its git repository or nil.
	Root string
	Repo *gitrepo.Repo
	// OverlayDir is where the overlay goes, and Overlay what it holds already.
	OverlayDir string
	Overlay    []policy.File
	// Action has passed CheckAction.
	Action   string
	Progress io.Writer
}

// draft is what Init is going to write.
type draft struct {
	InitOptions

	// policy is the one that will be in force once the files are written.
	policy  *policy.Policy
	changes []settingChange
	values  workflowValues
	// workflows are the new files, by their path from the root. present are those that the tree has already.
	workflows tree.Files
	present   []string
}

// Init writes the workflows and the settings that fit a repository. It overwrites nothing, and
// writes only once it knows the content of every file.
func Init(ctx context.Context, options InitOptions) (*Outcome, error) {
	d := &draft{InitOptions: options}
	in, err := d.fitSettings(ctx)
	if err != nil {
		return nil, err
	}
	if err := d.fitWorkflows(ctx, in); err != nil {
		return nil, err
	}
	outcome := &Outcome{policy: d.policy, settingsFile: filepath.Join(d.OverlayDir, settingsFile), Warnings: []Warning{}}
	if outcome.History, err = replayHistory(ctx, d.Repo, d.policy, d.Progress); err != nil {
		return nil, err
	}
	var warnings []settingChange
	in.History = &outcome.History
	if err := d.policy.Eval(ctx, "data.klaud.fit.warnings", in, &warnings); err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		outcome.Warnings = append(outcome.Warnings, Warning{Rule: warning.Path[1], Reason: d.policy.Text(warning.Text, warning.Values)})
	}
	d.changes = append(d.changes, warnings...)
	if outcome.Remaining, err = d.lowerRemaining(ctx, in); err != nil {
		return nil, err
	}
	outcome.Steps, outcome.Caution = d.steps(), d.policy.Text("init.merge-helper", nil)
	return outcome, d.write(outcome)
}

func (d *draft) hasSettings() bool {
	return slices.ContainsFunc(d.Overlay, func(file policy.File) bool { return file.Path == settingsFile })
}

// fitSettings finds the changes that the tree needs, and returns the tree as the changed policy sees it.
func (d *draft) fitSettings(ctx context.Context) (in input, err error) {
	if d.policy, err = policy.LoadFiles(d.Overlay); err != nil {
		return in, err
	}
	if in, _, err = gather(tree.Dir(d.Root), d.policy); err != nil {
		return in, err
	}
	if err := d.policy.Eval(ctx, "data.klaud.fit.changes", in, &d.changes); err != nil {
		return in, err
	}
	if len(d.changes) > 0 && !d.hasSettings() {
		text, err := settingsText(d.policy, d.changes)
		if err != nil {
			return in, err
		}
		settings := policy.File{Path: settingsFile, Name: filepath.Join(d.OverlayDir, settingsFile), Data: []byte(text), Overlay: true}
		if d.policy, err = policy.LoadFiles(append(slices.Clone(d.Overlay), settings)); err != nil {
			return in, fmt.Errorf("the settings that fit this repository do not load: %w", err)
		}
		if in, _, err = gather(tree.Dir(d.Root), d.policy); err != nil {
			return in, err
		}
	}
	if in.Project == nil {
		_, err = project.Open(tree.Dir(d.Root), d.policy)
	}
	return in, err
}

func (d *draft) fitWorkflows(ctx context.Context, in input) error {
	if err := d.policy.Eval(ctx, "data.klaud.fit.workflow_values", in, &d.values); err != nil {
		return err
	}
	d.values.Action, d.values.DefaultBranch = d.Action, defaultBranch(ctx, d.Repo)
	rendered, err := d.values.render()
	d.workflows = tree.Files{}
	for name, text := range rendered {
		file := path.Join(workflowsDir, "klaud-policy-"+name)
		if installed, ok := d.values.Installed[strings.TrimSuffix(name, ".yml")]; ok {
			d.present = append(d.present, installed)
		} else if slices.Contains(in.Files, file) {
			d.present = append(d.present, file)
		} else {
			d.workflows[file] = text
		}
	}
	return err
}

// lowerRemaining returns the faults and the unreadable files that doctor would still find, and lets the
// rules of its errors start as warnings.
func (d *draft) lowerRemaining(ctx context.Context, in input) ([]report.Finding, error) {
	findings, err := Doctor(ctx, withFiles{tree.Replaced{Tree: tree.Dir(d.Root), With: d.workflows}}, d.policy, GitHub{Skipped: Offline})
	findings = slices.DeleteFunc(findings, func(finding report.Finding) bool {
		_, unreadable := in.Unreadable[finding.File]
		return finding.Severity == report.Notice && !unreadable
	})
	for _, finding := range findings {
		if finding.Severity == report.Error && !d.hasSettings() {
			d.changes = append(d.changes, settingChange{
				Path: []string{"rules", finding.Rule}, Value: map[string]report.Severity{"severity": report.Warning}, Text: "init.why.unfit",
			})
		}
	}
	return append([]report.Finding{}, findings...), err
}

// withFiles is a tree that also lists the files which are added to it.
type withFiles struct{ tree.Replaced }

func (w withFiles) List(dir string) ([]string, error) {
	added, _ := w.With.List(dir) // Listing files in memory cannot fail.
	present, err := w.Tree.List(dir)
	return slices.Concat(present, added), err
}

func (d *draft) write(outcome *Outcome) error {
	settings, err := settingsText(d.policy, d.changes)
	if err != nil {
		return err
	}
	if d.hasSettings() {
		outcome.Suggested = settings
	}
	outcome.Written, err = scaffold.Write(d.Root, d.workflows)
	for _, file := range slices.Compact(slices.Sorted(slices.Values(d.present))) {
		outcome.Kept = append(outcome.Kept, filepath.Join(d.Root, file))
	}
	if err != nil {
		return err
	}
	// The overlay is reached from the root if it lies there, so that no symbolic link leads out of the tree.
	dir, name := d.OverlayDir, settingsFile
	if dir == filepath.Join(d.Root, policy.OverlayDir) {
		dir, name = d.Root, path.Join(policy.OverlayDir, settingsFile)
	}
	written, err := scaffold.Write(dir, tree.Files{name: []byte(settingsHeader + settings)})
	outcome.Created, outcome.Kept = append(outcome.Created, written.Created...), append(outcome.Kept, written.Kept...)
	return err
}

// privileged lists the workflows that need pull_request_target.
func (d *draft) privileged() []string {
	all := tree.Replaced{Tree: tree.Dir(d.Root), With: d.workflows}
	files := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(d.present), maps.Keys(d.workflows)))))
	return slices.DeleteFunc(files, func(file string) bool {
		text, _ := all.Read(file) // A file that cannot be read is reported by doctor.
		return !strings.Contains(string(text), "pull_request_target")
	})
}
