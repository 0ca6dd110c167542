package githubsim

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

const (
	maxStatuses    = 1000
	maxDescription = 140
)

func isApp(login string) bool { return strings.HasSuffix(login, "[bot]") }

func (s *Server) getUser(r request) reply {
	if isApp(r.login) {
		return errNoPermission
	}
	user := s.userJSON(r.login)
	fill(user, nil, "bio blog company email hireable location name")
	fill(user, 0, "followers following public_gists public_repos")
	fill(user, stamp(s.options.Start), "created_at updated_at")
	user["user_view_type"] = "public"
	return ok(user)
}

func (s *Server) getRepository(request) reply {
	repository := s.repositoryJSON(s.options.Repository)
	fill(repository, 0, "network_count subscribers_count")
	return ok(repository)
}

func (s *Server) getPermission(r request) reply {
	login := r.PathValue("login")
	permission, known := s.permission(login)
	if !known {
		return &refusal{status: http.StatusNotFound, message: login + " is not a user"}
	}
	if isApp(login) { // an App's rights are its installation's, not a collaborator's
		permission = "none"
	}
	user := s.userJSON(login)
	user["role_name"] = permission
	return ok(object{"permission": permission, "role_name": permission, "user": user})
}

func (s *Server) getRef(r request) reply {
	name := "refs/" + r.PathValue("ref")
	if s.refs[name] == "" {
		return errNotFound
	}
	return ok(s.refJSON(name))
}

func (s *Server) listRefs(r request) reply {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(s.refs)), func(name string) bool {
		return !strings.HasPrefix(name, "refs/"+r.PathValue("ref"))
	})
	return ok(paged(s, r, names, s.refJSON))
}

func (s *Server) listStatuses(r request) reply {
	statuses := slices.Clone(s.statuses[r.PathValue("sha")])
	slices.Reverse(statuses)
	return ok(paged(s, r, statuses, s.statusJSON))
}

func (s *Server) postStatus(r request) reply {
	var status githubapi.Status
	if refused := r.decode(&status); refused != nil {
		return refused
	}
	sha := r.PathValue("sha")
	earlier := slices.DeleteFunc(slices.Clone(s.statuses[sha]), func(old githubapi.Status) bool { return old.Context != status.Context })
	switch {
	case !slices.Contains([]string{githubapi.StatePending, githubapi.StateSuccess, githubapi.StateFailure, githubapi.StateError}, status.State):
		return invalid("state is not included in the list")
	case utf8.RuneCountInString(status.Description) > maxDescription:
		return invalid("description is too long (maximum is 140 characters)")
	case len(earlier) >= maxStatuses:
		return invalid("This SHA and context has reached the maximum number of statuses.")
	case !s.knowsCommit(sha):
		return &refusal{status: http.StatusUnprocessableEntity, message: "No commit found for SHA: " + sha}
	}
	status.ID, status.Creator, status.CreatedAt = s.nextID("status"), r.login, s.now
	s.statuses[sha] = append(s.statuses[sha], status)
	return created(s.statusJSON(status))
}

func (s *Server) knowsCommit(sha string) bool {
	return len(s.statuses[sha]) > 0 || slices.Contains(slices.Collect(maps.Values(s.refs)), sha) || s.git.has(sha)
}

// postGraphQL knows the three operations that have no REST form. Its errors come with status 200.
func (s *Server) postGraphQL(r request) reply {
	var body struct {
		Query     string
		Variables struct{ ID string }
	}
	if refused := r.decode(&body); refused != nil {
		return refused
	}
	fail := func(kind, message string) reply {
		return ok(object{"data": nil, "errors": []object{{"type": kind, "message": message}}})
	}
	const mutation = "markPullRequestReadyForReview"
	if strings.Contains(body.Query, mutation) {
		i := slices.IndexFunc(s.pulls, func(p *pull) bool { return p.NodeID == body.Variables.ID })
		switch permission, _ := s.permission(r.login); {
		case !permission.CanWrite():
			return fail("FORBIDDEN", errNoPermission.message)
		case i < 0:
			return fail("NOT_FOUND", "Could not resolve to a node with the global id of '"+body.Variables.ID+"'")
		case !s.pulls[i].Open:
			return fail("UNPROCESSABLE", "The pull request is closed")
		}
		s.setDraft(s.pulls[i], r.login, false)
		return ok(object{"data": object{mutation: object{"pullRequest": object{"isDraft": false}}}})
	}
	if strings.Contains(body.Query, "viewer") {
		return ok(object{"data": object{"viewer": object{"login": r.login}}})
	}
	return fail("UNPROCESSABLE", "The simulated GitHub does not know this query")
}
