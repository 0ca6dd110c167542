package githubsim

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// firstIssue keeps the numbers of issues clear of those of pull requests, with which GitHub shares them.
const firstIssue = 900_001

// Issue is an issue that is not a pull request.
type Issue struct {
	Number              int
	Author, Title, Body string
	// State is "open" or "closed".
	State  string
	Labels []string

	isPull bool
}

// Issues returns the issues now, oldest first.
func (s *Server) Issues() []Issue {
	defer s.lock()()
	return slices.Clone(s.issues)
}

// OpenIssue opens an issue and returns its number.
func (p Person) OpenIssue(title, body string, labels ...string) (number int) {
	p.act(func(s *Server) {
		number = s.addIssue(Issue{Author: p.login, Title: title, Body: body, Labels: labels}).Number
	})
	return number
}

// CloseIssue closes an issue.
func (p Person) CloseIssue(number int) {
	p.act(func(s *Server) { s.issues[number-firstIssue].State = "closed" })
}

func (s *Server) addIssue(issue Issue) Issue {
	issue.Number, issue.State = firstIssue+len(s.issues), "open"
	s.issues = append(s.issues, issue)
	return issue
}

// listIssues lists pull requests too, as GitHub does.
func (s *Server) listIssues(r request) reply {
	var all []Issue
	for _, p := range s.pulls {
		all = append(all, Issue{Number: p.Number, Author: p.Author, Title: p.Title, Body: p.Body, State: p.state(), Labels: p.Labels, isPull: true})
	}
	query := r.URL.Query()
	state, labels := cmp.Or(query.Get("state"), "open"), strings.FieldsFunc(query.Get("labels"), func(r rune) bool { return r == ',' })
	all = slices.DeleteFunc(append(all, s.issues...), func(issue Issue) bool {
		return state != "all" && state != issue.State || !strings.EqualFold(cmp.Or(query.Get("creator"), issue.Author), issue.Author) ||
			slices.ContainsFunc(labels, func(label string) bool { return !slices.Contains(issue.Labels, label) })
	})
	slices.Reverse(all)
	return ok(paged(s, r, all, s.issueJSON))
}

func (s *Server) postIssue(r request) reply {
	var issue Issue
	if refused := r.decode(&issue); refused != nil {
		return refused
	}
	if issue.Author = r.login; utf8.RuneCountInString(issue.Body) > githubapi.MaxCommentLength {
		return invalid(bodyTooLong)
	}
	return created(s.issueJSON(s.addIssue(issue)))
}

func (s *Server) patchIssue(r request) reply {
	i := int(r.number("issue")) - firstIssue
	if i < 0 || i >= len(s.issues) {
		return errNotFound
	}
	edit := struct{ Body, State string }{s.issues[i].Body, s.issues[i].State}
	if refused := r.decode(&edit); refused != nil {
		return refused
	}
	if utf8.RuneCountInString(edit.Body) > githubapi.MaxCommentLength {
		return invalid(bodyTooLong)
	}
	s.issues[i].Body, s.issues[i].State = edit.Body, edit.State
	return ok(s.issueJSON(s.issues[i]))
}

func (s *Server) issueJSON(issue Issue) object {
	url := s.webURL("issues/%d", issue.Number)
	answer := object{
		"id": issue.Number, "number": issue.Number, "title": issue.Title, "body": orNull(issue.Body), "state": issue.State,
		"html_url": url, "user": s.userJSON(issue.Author), "labels": s.labelsJSON(&pull{Pull: githubapi.Pull{Labels: issue.Labels}}),
		"locked": false, "comments": 0, "author_association": "MEMBER", "created_at": stamp(s.options.Start), "updated_at": stamp(s.now),
	}
	fill(answer, url, "node_id url repository_url labels_url comments_url events_url")
	if fill(answer, nil, "assignee milestone closed_at"); issue.isPull {
		answer["pull_request"] = fill(object{}, url, "url html_url diff_url patch_url")
	}
	return answer
}
