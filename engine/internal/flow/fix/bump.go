package fix

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/edit"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Bump gives some configs an image, and appends their entry. It writes all of that or nothing.
func Bump(ctx context.Context, request Request, keys []string, image string) (Result, error) {
	w, err := open(ctx, request)
	if err != nil {
		return Result{}, err
	}
	facts, err := w.gather(ctx)
	if err != nil {
		return Result{}, err
	}
	if err := checkAppendable(facts.Head); err != nil {
		return Result{}, fmt.Errorf("%w\nnothing was changed", err)
	}
	// An earlier bump's entry can be recognised only before the images move again.
	last, err := w.withdrawEntry(ctx, facts)
	if err != nil {
		return Result{}, err
	}
	keys = slices.Compact(slices.Sorted(slices.Values(keys)))
	if err := w.bumpImages(ctx, keys, image); err != nil || w.Refused() {
		return Result{Files: []File{}, Findings: w.Findings}, err
	}
	var named []string
	keys = slices.DeleteFunc(keys, func(key string) bool {
		byHand := slices.Contains(facts.Selected(), key) && !slices.Contains(last.keys, key)
		if byHand {
			named = append(named, key)
		}
		return byHand
	})
	if len(named) > 0 {
		w.remark("bump.named", i18n.Values{"keys": named})
	}
	if facts, err = w.gather(ctx); err != nil {
		return Result{}, err
	}
	if err := w.appendEntry(ctx, facts, keys, last); err != nil {
		return Result{}, err
	}
	return w.Result, w.write(ctx)
}

// Refused tells whether a rule refused a bump.
func (r Result) Refused() bool { return report.New(r.Findings).Failed() }

// bumpImages makes start's edit, and asks start's rules about it.
func (w *work) bumpImages(ctx context.Context, keys []string, image string) error {
	before, err := w.recipes()
	if err != nil {
		return err
	}
	input := observe.StartInput{Image: image}
	if err := w.Policy.Setting("lifecycle.bot", &input.Actor); err != nil {
		return err
	}
	if unfit := w.editImages(before, keys, image); unfit != nil {
		input.Problem, keys = unfit.Error(), nil
	}
	after, err := w.recipes()
	if err != nil {
		return err
	}
	for _, key := range keys {
		// To bump a config to the image that it has is no mistake, so that a command can be repeated.
		if old := before.Project.Lookup(key).Image(); !imageref.Same(old, image) {
			input.Configs = append(input.Configs, observe.DescribeBump(after, after.Project.Lookup(key), old))
		}
	}
	return cmp.Or(before.Project.ReadErr(), after.Project.ReadErr(), w.judge(ctx, input))
}

func (w *work) editImages(recipes *recipe.Loader, keys []string, image string) error {
	// Unlike a candidate, a person's change may span both masters.
	for _, key := range keys {
		if _, err := family.Open(recipes, []string{key}); err != nil {
			return err
		}
	}
	files, err := edit.Image(recipes, keys, image)
	w.setImages(recipes.Project, files)
	return err
}

func (w *work) judge(ctx context.Context, input observe.StartInput) error {
	var refusals []string
	if err := w.Policy.Setting("fix.bump_refusals", &refusals); err != nil {
		return err
	}
	verdict, err := decide.Start(ctx, w.Policy, input)
	for _, finding := range verdict.Findings {
		if finding.Severity == report.Error && !slices.Contains(refusals, finding.Rule) {
			// The help says how to get past a refusal of start, which is not needed here.
			finding.Severity, finding.Help, finding.HelpZh = report.Warning, "", ""
		}
		w.Findings = append(w.Findings, finding)
	}
	if err == nil && input.Problem != "" && !w.Refused() {
		return errors.New(input.Problem)
	}
	return err
}
