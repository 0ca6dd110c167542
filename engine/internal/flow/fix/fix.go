// Package fix edits a working tree: the mechanical repairs of `fix`, and the image and entry of `bump`.
package fix

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/edit"
)

// Apply repairs the working tree. If the changelog cannot be repaired, no file is written.
func Apply(ctx context.Context, request Request) (Result, error) {
	w, err := open(ctx, request)
	if err != nil {
		return Result{}, err
	}
	before, after, err := project.OpenChange(w.base, w.head(), w.Policy)
	if err != nil {
		return Result{}, err
	}
	w.fixConfigs(after)
	err = w.fixChangelog(before, after)
	// A changelog that git cannot deliver looks empty, and would make every entry new.
	if err := cmp.Or(before.ReadErr(), after.ReadErr(), err); err != nil {
		return Result{}, err
	}
	if err := w.fixFindings(ctx); err != nil {
		return Result{}, err
	}
	return w.Result, w.write(ctx)
}

// fixFindings fixes what recipe/image and changelog/missing-entry find.
func (w *work) fixFindings(ctx context.Context) error {
	facts, err := w.gather(ctx)
	if err != nil {
		return err
	}
	p, err := w.plan(ctx, facts, nil)
	if err != nil {
		return err
	}
	left, err := w.Policy.DecodeFindings(p.Left)
	if err != nil {
		return err
	}
	for _, f := range left {
		w.remark("fix.left-with-help", i18n.Values{
			"problem": i18n.Text{En: f.Message, Zh: f.MessageZh}, "help": i18n.Text{En: f.Help, Zh: f.HelpZh},
		})
	}
	for _, key := range p.Recipes {
		if err := w.fixRecipes(key, facts.Input.Configs[key].Base); err != nil {
			return err
		}
	}
	if len(p.Entries) == 0 {
		return nil
	}
	if err := checkAppendable(facts.Head); err != nil {
		w.remark("fix.left", i18n.Values{"problem": err.Error()})
		return nil //nolint:nilerr // The other fixes are still made, and the remark says what is left.
	}
	last, err := w.withdrawEntry(ctx, facts)
	if err != nil {
		return err
	}
	return w.appendEntry(ctx, facts, p.Entries, last)
}

// fixRecipes reads the recipes afresh, since an earlier config's edit may have moved their bytes.
func (w *work) fixRecipes(key string, base *change.ConfigSide) error {
	recipes, err := w.recipes()
	if err != nil {
		return err
	}
	old := ""
	if base != nil {
		old = base.Image
	}
	files, unfit := edit.RecipeImages(recipes, key, old)
	if unfit != nil {
		w.remark("fix.left", i18n.Values{"problem": unfit.Error()})
	}
	w.setImages(recipes.Project, files)
	return recipes.Project.ReadErr()
}

// fixConfigs rewrites the configs that upstream cannot read for their encoding, tabs or a final "---".
func (w *work) fixConfigs(p *project.Project) {
	configs := []project.File{p.ReadFile(p.RunnersPath())}
	for _, master := range p.Masters {
		configs = append(configs, master.File)
	}
	for _, file := range configs {
		if text := yamldoc.Fix(file.Text); file.Encoding == textfile.UTF16 || !bytes.Equal(text, file.Text) {
			notes := append([]i18n.Text{p.Policy.Text("fix.mended", nil)}, droppedNotes(textfile.MissingLines(file.Text, text), p.Policy)...)
			w.set(file.Path, text, notes...)
		}
	}
}

func (w *work) fixChangelog(before, after *project.Project) error {
	old, now := before.ReadFile(before.ChangelogPath()), after.ReadFile(after.ChangelogPath())
	if now.Err != nil && now.Raw == nil && !now.Absent {
		return fmt.Errorf("%s: %s", now.Path, now.Err.Detail)
	}
	if bytes.Equal(old.Raw, now.Raw) {
		return nil
	}
	link := ""
	if w.Pull > 0 {
		link = after.PullURL(w.Pull)
	}
	fixed, err := changelog.Fix(changelog.Versions{Base: old.Raw, Current: now.Raw, Ancestor: w.Repo.ConflictAncestor(now.Path)}, link)
	if syntax, ok := errors.AsType[*yamldoc.Error](err); ok {
		return fmt.Errorf("%w\nnothing was changed", cueschema.SyntaxProblem(after.Policy.Texts(), syntax).In(now.Path))
	} else if err != nil {
		return fmt.Errorf("%s: %w\nnothing was changed", now.Path, err)
	}
	if !bytes.Equal(fixed.Text, now.Raw) {
		w.set(now.Path, fixed.Text, notes(fixed, after.Policy)...)
	}
	return nil
}

func notes(fixed changelog.Fixed, p *policy.Policy) []i18n.Text {
	var notes []i18n.Text
	if fixed.Conflict {
		notes = append(notes, p.Text("fix.conflict", i18n.Values{"count": fixed.Entries}))
	}
	for i, count := range []int{fixed.Moved, fixed.Restored, fixed.Linked} {
		if count > 0 {
			notes = append(notes, p.Text([]string{"fix.moved", "fix.restored", "fix.linked"}[i], i18n.Values{"count": count}))
		}
	}
	if len(notes) == 0 {
		notes = append(notes, p.Text("fix.bytes", nil))
	}
	return append(notes, droppedNotes(fixed.Dropped, p)...)
}

func droppedNotes(lines []string, p *policy.Policy) []i18n.Text {
	var notes []i18n.Text
	for _, line := range lines {
		notes = append(notes, p.Text("fix.dropped", i18n.Values{"line": line}))
	}
	return notes
}
