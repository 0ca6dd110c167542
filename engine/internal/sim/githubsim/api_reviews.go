package githubsim

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// review is a review's summary or, with a path, a comment on a line.
type review struct {
	id                            int64
	author, body, state, path, on string
	at                            time.Time
}

// reviewing is the part of a pull request that reviewers write.
type reviewing struct {
	reviews, inline []review
}

func (s *Server) listReviews(r request, p *pull) reply {
	return ok(paged(s, r, p.reviews, func(v review) object {
		link := object{"href": unusedURL}
		return object{
			"id": v.id, "node_id": fmt.Sprint("PRR_", v.id), "user": s.userJSON(v.author), "body": v.body, "state": v.state, "commit_id": v.on,
			"html_url": s.webURL("pull/%d#pullrequestreview-%d", p.Number, v.id), "pull_request_url": unusedURL, "submitted_at": stamp(v.at),
			"_links": object{"html": link, "pull_request": link}, "author_association": "COLLABORATOR",
		}
	}))
}

func (s *Server) listInlineComments(r request, p *pull) reply {
	return ok(paged(s, r, p.inline, func(v review) object {
		link := object{"href": unusedURL}
		return object{
			"id": v.id, "node_id": fmt.Sprint("PRRC_", v.id), "user": s.userJSON(v.author), "body": v.body, "path": v.path, "diff_hunk": "",
			"commit_id": v.on, "original_commit_id": v.on, "html_url": s.webURL("pull/%d#discussion_r%d", p.Number, v.id),
			"url": unusedURL, "pull_request_url": unusedURL, "pull_request_review_id": nil, "created_at": stamp(v.at), "updated_at": stamp(v.at),
			"_links": object{"self": link, "html": link, "pull_request": link}, "author_association": "COLLABORATOR",
		}
	}))
}

func (s *Server) postReviewRequest(r request, p *pull) reply {
	var body struct {
		Reviewers []string `json:"reviewers"`
		Teams     []string `json:"team_reviewers"`
	}
	if refused := r.decode(&body); refused != nil {
		return refused
	}
	for _, login := range body.Reviewers {
		if _, known := s.permission(login); !known || login == p.Author {
			return invalid("Reviews may only be requested from collaborators, and not from the author.")
		}
	}
	for _, team := range body.Teams {
		body.Reviewers = append(body.Reviewers, "/"+team)
	}
	for _, reviewer := range body.Reviewers {
		s.record(p, githubapi.Event{Kind: reviewRequested, Actor: r.login, Label: reviewer})
	}
	return created(s.listedPullJSON(p))
}

// reviewRequested is the kind of an event whose Label holds the reviewer, or "/TEAM".
const reviewRequested = "review_requested"

func (s *Server) addReviewer(event object, reviewer string) {
	if team, isTeam := strings.CutPrefix(reviewer, "/"); isTeam {
		event["requested_team"] = fill(fill(object{
			"id": idOf(team), "node_id": "T_" + team, "name": team, "slug": team, "permission": "pull", "type": "organization",
		}, unusedURL, "url html_url members_url repositories_url"), nil, "description parent")
	} else {
		event["requested_reviewer"] = s.userJSON(reviewer)
	}
}

// listTeamMembers hides teams from a workflow's token, as GitHub does.
func (s *Server) listTeamMembers(r request) reply {
	members, exists := s.options.Teams[strings.ToLower(r.PathValue("org")+"/"+r.PathValue("team"))]
	if !exists || r.login == WorkflowAccount {
		return errNotFound
	}
	return ok(paged(s, r, members, s.userJSON))
}

func (s *Server) deleteComment(r request) reply {
	p, i := s.findComment(r.number("id"))
	if p == nil {
		return errNotFound
	}
	p.comments = slices.Delete(p.comments, i, i+1)
	return noContent
}

// Review submits a review whose state is APPROVED, CHANGES_REQUESTED, COMMENTED or DISMISSED.
func (p Person) Review(number int, state, body string) {
	p.onPull(number, func(s *Server, found *pull) {
		found.reviews = append(found.reviews, review{id: s.nextID("review"), author: p.login, body: body, state: state, on: found.Head.SHA, at: s.now})
	})
}

// CommentOnLine posts an inline comment on a file.
func (p Person) CommentOnLine(number int, path, body string) {
	p.onPull(number, func(s *Server, found *pull) {
		found.inline = append(found.inline, review{id: s.nextID("inline"), author: p.login, body: body, path: path, on: found.Head.SHA, at: s.now})
	})
}
