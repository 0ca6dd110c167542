package policytest

import (
	"context"
	"errors"
	"path"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

const sampleConfig = `sample-fp8-h200-vllm:
  image: vllm/vllm-openai:v1.0.0
  model: example/sample
  model-prefix: sample
  precision: fp8
  framework: vllm
  runner: h200
  multinode: false
  srt-recipe-dir: sample
  scenarios:
    fixed-seq-len:
    - {isl: 8192, osl: 1024, search-space: [{tp: 8, conc-list: [8], srt-recipe: sample.yaml}]}
`

const sampleEntry = `- config-keys: [sample-fp8-h200-vllm]
  description: [Add a sample]
  pr-link: XXX
`

// trySample has the policy judge an ordinary pull request, whatever the verdict. A rule without
// a test may still fail on every input, and once merged it would leave no way to check its own fix.
func (s *suite) trySample(ctx context.Context) error {
	var layout project.Settings
	if err := s.policy.Setting("repository", &layout); err != nil {
		return err
	}
	subject := change.Subject{Base: tree.Files{}, Pull: &change.Pull{
		Number: 1, Author: "contributor", Title: "Add a sample / 添加示例", Body: "This adds a sample.\n\n添加一个示例配置。",
	}}
	head := tree.Files{}
	add := func(name, text string) {
		name = path.Join(layout.ProjectDir, name)
		head[name] = []byte(text)
		subject.Files = append(subject.Files, gitrepo.FileChange{Path: name, Status: "added"})
	}
	add(layout.Changelog, sampleEntry)
	for _, master := range layout.Masters[:min(1, len(layout.Masters))] {
		add(master, sampleConfig)
	}
	subject.Head = head
	_, err := check.Judge(ctx, subject, s.policy)
	return err
}

// findProject refuses paths under which the repository has no configs, if the default ones find some.
func (s *suite) findProject() error {
	if _, err := project.Open(s.Repository, policy.Builtin()); err != nil {
		return nil //nolint:nilerr // There is no repository to hold the paths against.
	}
	_, err := project.Open(s.Repository, s.policy)
	for _, file := range s.Overlay {
		if err == nil || path.Base(file.Path) != "settings.yaml" {
			continue
		}
		if field, ok := saved.Outline(file.Data).Field("repository"); ok {
			return policy.ProblemAt(file.Name, field.Key.Line, field.Key.Column, "with these paths, %v", err)
		}
	}
	return err
}

// checkTolerated fails on the mistakes with which a policy still loads.
func (s *suite) checkTolerated(ctx context.Context) error {
	problems := s.policy.Tolerated(ctx)
	// Without a project, there is no repository to hold the paths against.
	if _, err := project.Open(s.Repository, s.policy); err == nil {
		missing, err := s.policy.Paths().Missing(s.Repository)
		if err != nil {
			return err
		}
		problems = append(problems, missing...)
	}
	var errs []error
	for _, problem := range problems {
		errs = append(errs, problem)
	}
	if len(errs) > 0 {
		s.record(Load, "the policy", errors.Join(errs...))
	}
	return nil
}
