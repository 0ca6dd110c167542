package change

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Commits names what to judge: what Head adds to its merge base with Base.
type Commits struct {
	Repo *gitrepo.Repo
	// Base and Head are commit ids. An empty Head is the working tree.
	Base, Head string
	// Pull is nil when there is no pull request; its text, labels and number then go unchecked.
	Pull *Pull
	// BaseName and HeadName are what people call the commits, such as "origin/main". They may be empty.
	BaseName, HeadName string
	// Parent asks GitHub about the pull request that the change is stacked on. If it is nil,
	// the parent is taken to be open and its head is looked for among the change's commits.
	Parent func(ctx context.Context, number int) (Parent, error)
	// Conversation reads input.conversation from GitHub. It is nil offline.
	Conversation func(context.Context, Input) (*conversation.Thread, error)
	// early is set by ReadAhead.
	early *earlySubject
}

// earlySubject is the Subject of two commits, which is being read.
type earlySubject struct {
	base, head string
	read       func() (Subject, error)
}

// ReadAhead starts to read the Subject, so that git works while the policy loads. Call wait before the repository is closed.
func (c Commits) ReadAhead(ctx context.Context) (_ Commits, wait func()) {
	plain := c
	c.early = &earlySubject{base: c.Base, head: c.Head, read: sync.OnceValues(func() (Subject, error) { return plain.Subject(ctx) })}
	wait = func() { _, _ = c.early.read() } // Subject returns the error.
	go wait()
	return c, wait
}

// A change's input holds its newest maxCommits commits, as many as GitHub lists, and maxMessage characters of each.
const (
	maxCommits = 250
	maxMessage = 4000
)

// Subject is two trees and the files that differ between them.
type Subject struct {
	Base, Head tree.Tree
	// Newest is the base branch's tip if that is ahead of Base, and otherwise nil.
	Newest tree.Tree
	Files  []gitrepo.FileChange
	Pull   *Pull
	// Commits is nil where the trees do not come from git.
	Commits   []Commit
	mergeBase string
}

// MergeBase returns the commit that the change adds to.
func (c Commits) MergeBase(ctx context.Context) (string, error) {
	heads := []string{c.Head}
	if c.Head == "" {
		heads = []string{"HEAD"}
		// In the middle of a merge, the working tree already holds what is being merged.
		if merging, err := c.Repo.Resolve("MERGE_HEAD"); err == nil {
			heads = append(heads, merging)
		}
	}
	return c.Repo.MergeBase(ctx, c.Base, heads...)
}

// tip names the change's newest commit.
func (c Commits) tip() string { return cmp.Or(c.Head, "HEAD") }

// Gather reads the change from git. A stacked change is read against its parent's head.
func (c Commits) Gather(ctx context.Context, p *policy.Policy) (Facts, report.Compared, error) {
	facts, compared, err := c.gatherPlain(ctx, p)
	if err != nil {
		return facts, compared, err
	}
	stack, err := c.stackOf(ctx, facts, p)
	if err == nil && stack != nil && stack.Head != "" {
		c.Base, c.BaseName = stack.Head, fmt.Sprint("#", stack.Parent)
		facts, compared, err = c.gatherPlain(ctx, p)
	}
	facts.Input.Stack = stack
	return facts, compared, err
}

func (c Commits) gatherPlain(ctx context.Context, p *policy.Policy) (Facts, report.Compared, error) {
	compared := report.Compared{Base: report.Revision{Name: c.BaseName, SHA: c.Base}, Head: report.Revision{Name: c.HeadName, SHA: c.Head}}
	subject, err := c.Subject(ctx)
	if err != nil {
		return Facts{}, compared, err
	}
	compared.MergeBase, compared.Files = subject.mergeBase, len(subject.Files)
	facts, err := Gather(subject, p)
	if err != nil {
		return facts, compared, err
	}
	restored, err := c.restoredFiles(ctx, subject.mergeBase, facts)
	if err == nil && len(restored) > 0 {
		stored := subject.Base
		subject.Base = tree.Replaced{Tree: stored, With: restored}
		facts, err = Gather(subject, p)
		facts.before = stored
	}
	if err == nil {
		facts.Input.RevertedLinks, err = c.revertedLinks(ctx, facts.Input, p)
	}
	return facts, compared, err
}

// Subject reads the trees, files and commits of the change.
func (c Commits) Subject(ctx context.Context) (Subject, error) {
	if c.early != nil && c.early.base == c.Base && c.early.head == c.Head {
		subject, err := c.early.read()
		subject.Pull = c.Pull
		return subject, err
	}
	if c.Head == "" && c.Repo.Bare {
		return Subject{}, errors.New("a bare repository has no working tree; name a commit with --head")
	}
	mergeBase, err := c.MergeBase(ctx)
	if err != nil {
		return Subject{}, err
	}
	subject := Subject{Base: c.Repo.Tree(mergeBase), Head: c.Repo.Tree(c.Head), Pull: c.Pull, mergeBase: mergeBase}
	if c.Base != mergeBase {
		subject.Newest = c.Repo.Tree(c.Base)
	}
	var commits []gitrepo.Commit
	var listing errgroup.Group
	listing.Go(func() (err error) {
		commits, err = c.Repo.Between(ctx, c.Base, c.tip(), maxCommits)
		return err
	})
	if c.Head == "" {
		subject.Head = c.Repo.WorkingTree()
		subject.Files, err = c.Repo.DiffWorkingTree(ctx, mergeBase)
	} else {
		subject.Files, err = c.Repo.Diff(ctx, mergeBase, c.Head)
	}
	err = cmp.Or(err, listing.Wait())
	for _, commit := range commits {
		subject.Commits = append(subject.Commits, Commit{SHA: commit.ID, Message: inert.Shorten(commit.Message, maxMessage)})
	}
	return subject, err
}
