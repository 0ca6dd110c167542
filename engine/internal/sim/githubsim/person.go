package githubsim

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// Person acts on the Server directly: no Call is counted and no Fault applies. Each action gets
// a second of its own, so that timestamps give their order. What cannot be done shows in Server.Err.
type Person struct {
	server     *Server
	login      string
	repository string // where the person's branches are
}

// As returns the person with that login.
func (s *Server) As(login string) Person { return Person{s, login, s.options.Repository} }

// InFork returns the same person, pushing to and opening pull requests from their own fork.
func (p Person) InFork() Person {
	p.repository = p.login + "/" + path.Base(p.repository)
	return p
}

// Commit is a change to push.
type Commit struct {
	Branch  string
	Message string
	// Files gives new contents by path.
	Files  map[string]string
	Remove []string
	// Parent defaults to the branch's tip, or for a new branch to the default branch's.
	// Any other makes a force push.
	Parent string
	// Merges is a second parent. Its changes must be among Files.
	Merges string
}

func (p Person) act(do func(s *Server)) {
	p.server.Advance(time.Second)
	unlock := p.server.lock()
	do(p.server)
	unlock()
	p.server.Advance(time.Second)
}

func (p Person) onPull(number int, do func(*Server, *pull)) {
	p.act(func(s *Server) {
		if found := s.findPull(number); found != nil {
			do(s, found)
		} else {
			s.note(fmt.Errorf("githubsim: there is no pull request %d", number))
		}
	})
}

func (s *Server) noteRefusal(refused *refusal) {
	if refused != nil {
		s.note(fmt.Errorf("githubsim: %s", cmp.Or(refused.detail, refused.message)))
	}
}

// Push commits a change and returns its SHA.
func (p Person) Push(c Commit) (sha string) {
	p.act(func(s *Server) {
		ref := s.branchRef(p.repository, c.Branch)
		c.Parent = cmp.Or(c.Parent, s.refs[ref], s.tip(s.options.DefaultBranch))
		_, err := s.git.run(c.importStream(ref, p.login, s.now), "fast-import", "--quiet", "--force")
		s.note(err)
		s.noticePushes(p.login)
		sha = s.refs[ref]
	})
	return sha
}

// importStream describes the commit to git fast-import, which makes it in one process.
func (c Commit) importStream(ref, login string, now time.Time) string {
	data := func(text string) string { return fmt.Sprintf("data %d\n%s\n", len(text), text) }
	var stream strings.Builder
	fmt.Fprintf(&stream, "commit %s\ncommitter %s <%s> %d +0000\n%s", ref, login, Email(login), now.Unix(), data(cmp.Or(c.Message, "Update")))
	if c.Parent != "" {
		fmt.Fprintf(&stream, "from %s\n", c.Parent)
	}
	if c.Merges != "" {
		fmt.Fprintf(&stream, "merge %s\n", c.Merges)
	}
	for _, name := range c.Remove {
		fmt.Fprintf(&stream, "D %s\n", strconv.Quote(name))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Files)) {
		fmt.Fprintf(&stream, "M 100644 inline %s\n%s", strconv.Quote(name), data(c.Files[name]))
	}
	return stream.String()
}

// Open opens a pull request and returns its number. Base defaults to the default branch.
func (p Person) Open(spec githubapi.NewPull) (number int) {
	p.act(func(s *Server) {
		spec.Base = cmp.Or(spec.Base, s.options.DefaultBranch)
		opened, refused := s.openPull(p.login, p.repository, spec)
		if s.noteRefusal(refused); opened != nil {
			number = opened.Number
		}
	})
	return number
}

// Describe replaces a pull request's title and body. An empty one stays as it is.
func (p Person) Describe(number int, title, body string) {
	p.onPull(number, func(s *Server, found *pull) {
		found.Title, found.Body, found.UpdatedAt = cmp.Or(title, found.Title), cmp.Or(body, found.Body), s.now
	})
}

// Label adds a label.
func (p Person) Label(number int, label string) {
	p.onPull(number, func(s *Server, found *pull) { s.addLabel(found, p.login, label) })
}

// Unlabel removes a label.
func (p Person) Unlabel(number int, label string) {
	p.onPull(number, func(s *Server, found *pull) { s.noteRefusal(s.removeLabel(found, p.login, label)) })
}

// Comment posts a comment and returns its id.
func (p Person) Comment(number int, body string) (id int64) {
	p.onPull(number, func(s *Server, found *pull) { id = s.addComment(found, p.login, body).ID })
	return id
}

// EditComment replaces the text of anyone's comment. The comment keeps its author.
func (p Person) EditComment(id int64, body string) {
	p.act(func(s *Server) {
		if found, i := s.findComment(id); found != nil {
			found.comments[i].Body, found.comments[i].UpdatedAt = body, s.now
		} else {
			s.note(fmt.Errorf("githubsim: there is no comment %d", id))
		}
	})
}

// Close closes a pull request without merging it.
func (p Person) Close(number int) {
	p.onPull(number, func(s *Server, found *pull) { s.setOpen(found, p.login, false) })
}

// Merge marks a pull request merged. To change the base branch as well, Push to it.
func (p Person) Merge(number int) {
	p.onPull(number, func(s *Server, found *pull) {
		s.record(found, githubapi.Event{Kind: "merged", Actor: p.login})
		s.setOpen(found, p.login, false)
		found.Merged = true
	})
}

// RerunFailed reruns a run's failed jobs, as the cluster's scheduler does after a preemption.
func (p Person) RerunFailed(runID int64) {
	p.act(func(s *Server) {
		if found := s.findRun(runID); found != nil {
			s.noteRefusal(s.rerun(found, p.login))
		} else {
			s.noteRefusal(errNotFound)
		}
	})
}
