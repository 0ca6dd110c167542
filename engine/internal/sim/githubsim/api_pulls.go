package githubsim

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

func (s *Server) listPulls(r request) reply {
	state, head := cmp.Or(r.URL.Query().Get("state"), "open"), r.URL.Query().Get("head")
	var found []*pull
	for _, p := range slices.Backward(s.pulls) {
		// A head without its owner is ignored, not refused.
		if (state == "all" || state == p.state()) && (!strings.Contains(head, ":") || head == tipLabel(p.Head)) {
			found = append(found, p)
		}
	}
	return ok(paged(s, r, found, s.listedPullJSON))
}

func (s *Server) postPull(r request) reply {
	var spec githubapi.NewPull
	if refused := r.decode(&spec); refused != nil {
		return refused
	}
	spec.Head = strings.TrimPrefix(spec.Head, ownerOf(s.options.Repository)+":")
	p, refused := s.openPull(r.login, s.options.Repository, spec)
	if refused != nil {
		return refused
	}
	return created(s.pullJSON(p))
}

func (s *Server) getPull(_ request, p *pull) reply {
	answer := s.pullJSON(p)
	p.computed = true
	return ok(answer)
}

func (s *Server) patchPull(r request, p *pull) reply {
	body := struct{ Title, Body, State string }{p.Title, p.Body, p.state()}
	if refused := r.decode(&body); refused != nil {
		return refused
	}
	if utf8.RuneCountInString(body.Body) > githubapi.MaxCommentLength {
		return invalid(bodyTooLong)
	}
	p.Title, p.Body, p.UpdatedAt = body.Title, body.Body, s.now
	s.setOpen(p, r.login, body.State == "open")
	return ok(s.pullJSON(p))
}

func (s *Server) listEvents(r request, p *pull) reply { return ok(paged(s, r, p.events, s.eventJSON)) }

func (s *Server) listComments(r request, p *pull) reply {
	since, _ := time.Parse(time.RFC3339, r.URL.Query().Get("since")) // no time is no bound
	listed := slices.DeleteFunc(slices.Clone(p.comments), func(c conversation.Comment) bool { return !c.UpdatedAt.After(since) })
	return ok(paged(s, r, listed, s.commentJSON))
}

func decodeComment(r request) (string, *refusal) {
	var comment struct{ Body string }
	if refused := r.decode(&comment); refused != nil {
		return "", refused
	}
	return comment.Body, checkComment(comment.Body)
}

func (s *Server) postComment(r request, p *pull) reply {
	body, refused := decodeComment(r)
	if refused != nil {
		return refused
	}
	return created(s.commentJSON(s.addComment(p, r.login, body)))
}

func (s *Server) patchComment(r request) reply {
	p, i := s.findComment(r.number("id"))
	if p == nil {
		return errNotFound
	}
	body, refused := decodeComment(r)
	if refused != nil {
		return refused
	}
	p.comments[i].Body, p.comments[i].UpdatedAt = body, s.now
	return ok(s.commentJSON(p.comments[i]))
}

func (s *Server) postLabels(r request, p *pull) reply {
	var body json.RawMessage
	if refused := r.decode(&body); refused != nil {
		return refused
	}
	// GitHub takes the list by itself or in an object.
	var named struct{ Labels []string }
	if json.Unmarshal(body, &named.Labels) != nil && json.Unmarshal(body, &named) != nil {
		return invalid("labels must be a list of names")
	}
	for _, label := range named.Labels {
		s.addLabel(p, r.login, label)
	}
	return ok(s.labelsJSON(p))
}

func (s *Server) deleteLabel(r request, p *pull) reply {
	if refused := s.removeLabel(p, r.login, r.PathValue("name")); refused != nil {
		return refused
	}
	return ok(s.labelsJSON(p))
}
