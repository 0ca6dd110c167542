package githubsim

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// pull is a pull request with its conversation.
type pull struct {
	githubapi.Pull
	reviewing

	comments []conversation.Comment
	events   []githubapi.Event
	// computed is whether mergeability is known: GitHub works it out after the first read.
	computed bool
}

// branchRef returns where a branch lives. As on GitHub a fork shares the objects, not the branches.
func (s *Server) branchRef(repository, branch string) string {
	if repository == s.options.Repository {
		return "refs/heads/" + branch
	}
	return "refs/forks/" + repository + "/" + branch
}

func (s *Server) tip(branch string) string { return s.refs["refs/heads/"+branch] }

func (s *Server) findPull(number int) *pull {
	if i := number - s.options.FirstPull; i >= 0 && i < len(s.pulls) {
		return s.pulls[i]
	}
	return nil
}

// noticePushes makes pull requests follow their branches. A push by path carries no account, so
// without an actor it counts as the author's.
func (s *Server) noticePushes(actor string) {
	refs, err := s.git.refs()
	if err != nil {
		s.note(err)
		return
	}
	s.refs = refs
	for _, p := range s.pulls {
		switch sha := refs[s.branchRef(p.Head.Repository, p.Head.Branch)]; {
		case !p.Open || sha == p.Head.SHA:
		case sha == "":
			s.record(p, githubapi.Event{Kind: "head_ref_deleted", Actor: cmp.Or(actor, p.Author)})
			s.setOpen(p, cmp.Or(actor, p.Author), false)
		default:
			s.moveHead(p, cmp.Or(actor, p.Author), sha)
		}
	}
}

func (s *Server) moveHead(p *pull, actor, sha string) {
	old := p.Head.SHA
	p.Head.SHA, p.UpdatedAt, p.computed = sha, s.now, false
	s.note(s.git.setRef(fmt.Sprintf("refs/pull/%d/head", p.Number), sha))
	if old == "" {
		return
	}
	isOld := func(c commit) bool { return slices.Contains(c.parents, old) }
	if !slices.ContainsFunc(s.commits(p), isOld) {
		s.record(p, githubapi.Event{Kind: "head_ref_force_pushed", Actor: actor, SHA: sha})
	}
	s.triggerSweep(p, actor, "")
}

// baseSHA is the live tip. The API keeps reporting the one from when the pull request was opened.
func (s *Server) baseSHA(p *pull) string {
	if p.Merged {
		return p.Base.SHA
	}
	return cmp.Or(s.tip(p.Base.Branch), p.Base.SHA)
}

func (s *Server) commits(p *pull) []commit {
	commits, err := s.git.commits(s.baseSHA(p), p.Head.SHA)
	s.note(err)
	return commits
}

func (s *Server) files(p *pull) []string {
	files, err := s.git.changed(s.baseSHA(p), p.Head.SHA)
	s.note(err)
	return files
}

func (s *Server) conflicts(p *pull) bool {
	base := s.baseSHA(p)
	// A branch that holds the base's tip cannot conflict, which spares most merges.
	if slices.ContainsFunc(s.commits(p), func(c commit) bool { return slices.Contains(c.parents, base) }) {
		return false
	}
	conflicts, err := s.git.conflicts(base, p.Head.SHA)
	s.note(err)
	return conflicts
}

func (s *Server) record(p *pull, event githubapi.Event) {
	event.ID, event.CreatedAt = s.nextID("event"), s.now
	p.events, p.UpdatedAt = append(p.events, event), s.now
}

func (s *Server) openPull(author, repository string, spec githubapi.NewPull) (*pull, *refusal) {
	head := githubapi.Tip{Repository: repository, Branch: spec.Head}
	base := githubapi.Tip{Repository: s.options.Repository, Branch: spec.Base, SHA: s.tip(spec.Base)}
	sha := s.refs[s.branchRef(repository, spec.Head)]
	twin := func(p *pull) bool {
		return p.Open && p.Head.Repository == repository && p.Head.Branch == spec.Head && p.Base.Branch == spec.Base
	}
	switch {
	case sha == "" || base.SHA == "" || spec.Title == "":
		return nil, invalid("head, base and title must be valid")
	case slices.ContainsFunc(s.pulls, twin):
		return nil, invalid("A pull request already exists for " + spec.Head + ".")
	case utf8.RuneCountInString(spec.Body) > githubapi.MaxCommentLength:
		return nil, invalid(bodyTooLong)
	}
	if commits, err := s.git.commits(base.SHA, sha); len(commits) == 0 {
		s.note(err)
		return nil, invalid("No commits between " + spec.Base + " and " + spec.Head)
	}
	number := s.options.FirstPull + len(s.pulls)
	p := &pull{Pull: githubapi.Pull{
		Number: number, NodeID: fmt.Sprintf("PR_%d", number), URL: s.webURL("pull/%d", number),
		Title: spec.Title, Body: spec.Body, Author: author, Open: true, Draft: spec.Draft,
		Labels: []string{}, Head: head, Base: base, CreatedAt: s.now,
	}}
	s.pulls = append(s.pulls, p)
	s.moveHead(p, author, sha)
	return p, nil
}

func (s *Server) setOpen(p *pull, actor string, open bool) {
	if p.Open == open || p.Merged {
		return
	}
	kind := "closed"
	if p.Open, p.ClosedAt = open, s.now; open {
		kind, p.ClosedAt = "reopened", time.Time{}
	}
	s.record(p, githubapi.Event{Kind: kind, Actor: actor})
}

func (s *Server) setDraft(p *pull, actor string, draft bool) {
	if p.Draft == draft {
		return
	}
	kind := "ready_for_review"
	if p.Draft = draft; draft {
		kind = "convert_to_draft"
	}
	s.record(p, githubapi.Event{Kind: kind, Actor: actor})
}

func (s *Server) addLabel(p *pull, actor, label string) {
	if slices.Contains(p.Labels, label) {
		return
	}
	p.Labels = append(p.Labels, label)
	s.record(p, githubapi.Event{Kind: "labeled", Actor: actor, Label: label})
	s.triggerSweep(p, actor, label)
}

func (s *Server) removeLabel(p *pull, actor, label string) *refusal {
	i := slices.Index(p.Labels, label)
	if i < 0 {
		return &refusal{status: http.StatusNotFound, message: "Label does not exist"}
	}
	p.Labels = slices.Delete(p.Labels, i, i+1)
	s.record(p, githubapi.Event{Kind: "unlabeled", Actor: actor, Label: label})
	s.triggerSweep(p, actor, label)
	return nil
}

const bodyTooLong = "Body is too long (maximum is 65536 characters)"

func checkComment(body string) *refusal {
	switch {
	case strings.TrimSpace(body) == "":
		return invalid("Body cannot be blank")
	case utf8.RuneCountInString(body) > githubapi.MaxCommentLength:
		return invalid(bodyTooLong)
	default:
		return nil
	}
}

func (s *Server) addComment(p *pull, author, body string) conversation.Comment {
	id := s.nextID("comment")
	comment := conversation.Comment{
		ID: id, URL: s.webURL("pull/%d#issuecomment-%d", p.Number, id),
		Author: author, Body: body, CreatedAt: s.now, UpdatedAt: s.now,
	}
	p.comments, p.UpdatedAt = append(p.comments, comment), s.now
	return comment
}

func (s *Server) findComment(id int64) (p *pull, index int) {
	for _, p := range s.pulls {
		if i := slices.IndexFunc(p.comments, func(c conversation.Comment) bool { return c.ID == id }); i >= 0 {
			return p, i
		}
	}
	return nil, 0
}
