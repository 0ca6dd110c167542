package pullstate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/owners"
)

// Limits on input.conversation. What lies beyond one is listed as unread.
const (
	maxPosts         = 1000
	maxAccounts      = 30
	maxTeams         = 10
	maxJobLists      = 20
	maxBaseFileBytes = 1 << 20
)

// Thread reads input.conversation, apart from what LookUp adds. files are those that the change touches.
func (s *State) Thread(ctx context.Context, files []change.ChangedFile) (*conversation.Thread, error) {
	t := &conversation.Thread{
		URL: s.Pull.URL, State: s.Pull.State(), Head: s.Pull.Head.SHA, Base: s.Pull.Base.Branch,
		Accounts:    append([]string{s.settings.Lifecycle.Bot}, s.settings.Notify.Accounts...),
		Permissions: map[string]conversation.Permission{}, Teams: map[string][]string{}, BaseFiles: map[string]string{},
		Owners: map[string]conversation.Ownership{}, Sweeps: []conversation.Sweep{}, Unread: []conversation.Unread{},
	}
	var comments []conversation.Post
	for _, c := range s.Comments {
		comments = append(comments, conversation.Post{
			Key: fmt.Sprint("issuecomment-", c.ID), URL: c.URL, Author: c.Author, Body: c.Body, CreatedAt: c.CreatedAt, Edited: c.Edited(),
		})
	}
	t.Comments = newest(t, "comments", comments)
	if err := s.addReviews(ctx, t); err != nil {
		return nil, err
	}
	s.thread = t
	sweeps, err := s.listSweeps(ctx)
	for _, one := range sweeps {
		t.Sweeps = append(t.Sweeps, conversation.Sweep{ID: one.ID, Head: one.Head, Current: one.Current, Live: one.Live, Conclusion: one.Conclusion})
	}
	return t, cmp.Or(err, s.addOwners(t, files))
}

func (s *State) addReviews(ctx context.Context, t *conversation.Thread) error {
	reviews, err := s.sweeps.GitHub.Reviews(ctx, s.Pull.Number)
	if err := noteDenial(t, "reviews", "", err); err != nil {
		return err
	}
	inline, err := s.sweeps.GitHub.InlineComments(ctx, s.Pull.Number)
	t.Reviews, t.Inline = newest(t, "reviews", reviews), newest(t, "inline_comments", inline)
	if githubapi.Denied(err) && s.Pull.InlineComments == 0 {
		return nil // There was nothing to read.
	}
	return noteDenial(t, "inline_comments", "", err)
}

func newest(t *conversation.Thread, what string, posts []conversation.Post) []conversation.Post {
	if len(posts) > maxPosts {
		t.Unread = append(t.Unread, conversation.Unread{What: what, Reason: fmt.Sprintf("only the newest %d are given", maxPosts)})
	}
	return append([]conversation.Post{}, posts[max(len(posts)-maxPosts, 0):]...)
}

// noteDenial lists what the token may not read as unread. It returns any other failure.
func noteDenial(t *conversation.Thread, what, name string, err error) error {
	if !githubapi.Denied(err) {
		return err
	}
	failure, _ := errors.AsType[*githubapi.Error](err)
	t.Unread = append(t.Unread, conversation.Unread{What: what, Name: name, Reason: fmt.Sprint("HTTP ", failure.Status)})
	return nil
}

func (s *State) addOwners(t *conversation.Thread, files []change.ChangedFile) error {
	rules, err := owners.Read(s.sweeps.Repo.Tree(s.tip))
	if err != nil {
		return err
	}
	t.AllOwners = rules.All()
	for _, file := range files {
		names, err := rules.Of(file.Path)
		if err != nil {
			return err
		}
		t.Owners[file.Path] = conversation.Ownership{Pattern: rules.Pattern(file.Path), Owners: append([]string{}, names...)}
	}
	return nil
}

// LookUp adds to a thread what is wanted and has not been tried, and reports whether there was any.
func (s *State) LookUp(ctx context.Context, t *conversation.Thread, wanted conversation.Wanted) (added bool, _ error) {
	var runs []string
	for _, id := range wanted.Jobs {
		runs = append(runs, fmt.Sprint(id))
	}
	for _, kind := range []struct {
		what  string
		names []string
		limit int
		read  func(context.Context, *conversation.Thread, string) error
	}{
		{"base_files", wanted.BaseFiles, maxPosts, s.addBaseFile},
		{"permissions", wanted.Permissions, maxAccounts, s.addPermission},
		{"teams", wanted.Teams, maxTeams, s.addTeam},
		{"jobs", runs, maxJobLists, s.addJobs},
	} {
		for _, name := range kind.names {
			if slices.Contains(s.tried[kind.what], name) {
				continue
			}
			if s.tried[kind.what], added = append(s.tried[kind.what], name), true; len(s.tried[kind.what]) > kind.limit {
				t.Unread = append(t.Unread, conversation.Unread{What: kind.what, Name: name, Reason: fmt.Sprintf("at most %d are read", kind.limit)})
			} else if err := noteDenial(t, kind.what, name, kind.read(ctx, t, name)); err != nil {
				return added, err
			}
		}
	}
	return added, nil
}

// addBaseFile leaves out a file that the base branch does not have.
func (s *State) addBaseFile(_ context.Context, t *conversation.Thread, path string) error {
	text, err := s.sweeps.Repo.Tree(s.tip).Read(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, tree.ErrOutside), err == nil && (len(text) > maxBaseFileBytes || !utf8.Valid(text)):
		t.Unread = append(t.Unread, conversation.Unread{What: "base_files", Name: path, Reason: "not a text file of at most 1 MiB"})
	case err != nil:
		return err
	default:
		t.BaseFiles[path] = string(text)
	}
	return nil
}

func (s *State) addPermission(ctx context.Context, t *conversation.Thread, login string) error {
	permission, err := s.permission(ctx, login)
	if err == nil {
		t.Permissions[login] = permission
	}
	return err
}

func (s *State) addTeam(ctx context.Context, t *conversation.Thread, team string) error {
	members, err := s.sweeps.GitHub.TeamMembers(ctx, strings.TrimPrefix(team, "@"))
	if err == nil {
		t.Teams[team] = members
	}
	return err
}

func (s *State) addJobs(ctx context.Context, t *conversation.Thread, run string) error {
	i := slices.IndexFunc(t.Sweeps, func(one conversation.Sweep) bool { return fmt.Sprint(one.ID) == run })
	if i < 0 {
		return nil
	}
	jobs, err := s.sweeps.GitHub.Jobs(ctx, t.Sweeps[i].ID)
	if err != nil {
		return err
	}
	slices.SortStableFunc(jobs, func(a, b githubapi.Job) int { return cmp.Compare(a.Attempt, b.Attempt) })
	t.Sweeps[i].Jobs = map[string]string{}
	for _, job := range jobs {
		t.Sweeps[i].Jobs[job.Name] = job.Conclusion
	}
	return nil
}

// reviewsHold reports whether the reviews and inline comments that Thread read are still the live ones.
func (s *State) reviewsHold(ctx context.Context) (bool, error) {
	var now conversation.Thread
	err := s.addReviews(ctx, &now)
	return err == nil && slices.Equal(now.Reviews, s.thread.Reviews) && slices.Equal(now.Inline, s.thread.Inline), err
}
