package engine

import (
	"context"
	"errors"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/webhook"
)

// checkAll judges a whole tree as if it were new, by its own overlay unless Base or Policy names another.
func (o CheckOptions) checkAll(ctx context.Context) (Report, error) {
	if o.Pull != 0 || o.Status {
		return Report{}, usagef("--all judges a tree and no pull request, so --pr and --status do not apply")
	}
	if err := requireDir("--repo", o.dir()); err != nil {
		return Report{}, err
	}
	repo, err := gitrepo.Open(ctx, o.dir())
	if err == nil {
		defer repo.Close()
	} else if !errors.Is(err, gitrepo.ErrNotRepository) || o.Base != "" || o.Head != "" {
		return Report{}, err
	}
	subject, overlay, err := o.wholeTree(ctx, repo)
	if err != nil {
		return Report{}, err
	}
	p, err := o.policyOf(overlay)
	if err != nil {
		return Report{}, err
	}
	outcome, err := check.All(o.printing(ctx), subject, p)
	if err = errors.Join(err, o.dumpInput(outcome)); err != nil {
		return Report{}, err
	}
	findings, err := pullcheck.WaiveOffline(ctx, p, outcome, time.Now())
	if err != nil {
		return Report{}, err
	}
	r := newReport(findings, p)
	r.Read = &Read{Configs: len(outcome.Input.Configs), AsNew: len(subject.Files)}
	return r, nil
}

// wholeTree returns the tree to judge with all its files as added, and the tree that holds the overlay.
// repo is nil for a plain directory.
func (o CheckOptions) wholeTree(ctx context.Context, repo *gitrepo.Repo) (subject change.Subject, overlay tree.Tree, err error) {
	commitTree := func(revision string) (tree.Tree, error) {
		id, err := repo.Resolve(revision)
		return repo.Tree(id), repo.Explain(ctx, err)
	}
	var names []string
	switch {
	case repo == nil:
		subject.Head = tree.Dir(o.dir())
		names, err = subject.Head.List(".")
	case o.Head != "":
		if subject.Head, err = commitTree(o.Head); err == nil {
			names, err = subject.Head.List(".")
		}
	case repo.Bare:
		err = usagef("a bare repository has no working tree; name a commit with --head")
	default:
		subject.Head = repo.WorkingTree()
		names, err = repo.WorkingFiles(ctx)
	}
	for _, name := range names {
		subject.Files = append(subject.Files, gitrepo.FileChange{Path: name, Status: "added"})
	}
	if overlay = subject.Head; err == nil && o.Base != "" {
		overlay, err = commitTree(o.Base)
	}
	if err == nil && o.Event != "" {
		var event webhook.Event
		event, err = webhook.ReadFile(o.Event)
		subject.Pull = event.Pull
	}
	return subject, overlay, err
}
