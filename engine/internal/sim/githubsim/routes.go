package githubsim

import (
	"net/http"
	"strings"
)

type handler func(request) reply

// access is who may call a route.
type access int

const (
	anyone access = iota
	accounts
	writers
)

func (s *Server) newRoutes() *http.ServeMux {
	routes := []struct {
		pattern string // "~" is the repository
		access  access
		handle  handler
	}{
		{"GET /user", accounts, s.getUser},
		{"POST /graphql", accounts, s.postGraphQL},
		{"GET ~", anyone, s.getRepository},
		{"GET ~/collaborators/{login}/permission", accounts, s.getPermission},
		{"GET ~/git/ref/{ref...}", anyone, s.getRef},
		{"GET ~/git/matching-refs/{ref...}", anyone, s.listRefs},
		{"GET ~/commits/{sha}/statuses", anyone, s.listStatuses},
		{"POST ~/statuses/{sha}", writers, s.postStatus},

		{"GET ~/pulls", anyone, s.listPulls},
		{"POST ~/pulls", writers, s.postPull},
		{"GET ~/pulls/{pull}", anyone, s.onPull(s.getPull)},
		{"PATCH ~/pulls/{pull}", writers, s.onPull(s.patchPull)},
		{"GET ~/issues", anyone, s.listIssues},
		{"POST ~/issues", accounts, s.postIssue},
		{"PATCH ~/issues/{issue}", writers, s.patchIssue},
		{"GET ~/issues/{pull}/events", anyone, s.onPull(s.listEvents)},
		{"GET ~/issues/{pull}/comments", anyone, s.onPull(s.listComments)},
		{"POST ~/issues/{pull}/comments", accounts, s.onPull(s.postComment)},
		{"PATCH ~/issues/comments/{id}", writers, s.patchComment},
		{"DELETE ~/issues/comments/{id}", writers, s.deleteComment},
		{"GET ~/pulls/{pull}/reviews", anyone, s.onPull(s.listReviews)},
		{"GET ~/pulls/{pull}/comments", anyone, s.onPull(s.listInlineComments)},
		{"POST ~/pulls/{pull}/requested_reviewers", writers, s.onPull(s.postReviewRequest)},
		{"GET /orgs/{org}/teams/{team}/members", accounts, s.listTeamMembers},
		{"POST ~/issues/{pull}/labels", writers, s.onPull(s.postLabels)},
		{"DELETE ~/issues/{pull}/labels/{name}", writers, s.onPull(s.deleteLabel)},

		{"GET ~/actions/runs", anyone, s.listRuns},
		{"GET ~/actions/workflows/{workflow}/runs", anyone, s.listRuns},
		{"POST ~/actions/workflows/{workflow}/dispatches", writers, s.postDispatch},
		{"GET ~/actions/runs/{run}", anyone, s.onAttempt(s.getRun)},
		{"GET ~/actions/runs/{run}/jobs", anyone, s.onAttempt(s.listJobs)},
		{"GET ~/actions/runs/{run}/attempts/{attempt}/jobs", anyone, s.onAttempt(s.listJobs)},
		{"GET ~/actions/runs/{run}/artifacts", anyone, s.onAttempt(s.listArtifacts)},
		{"POST ~/actions/runs/{run}/rerun-failed-jobs", writers, s.onAttempt(s.postRerun)},
		{"POST ~/actions/runs/{run}/cancel", writers, s.onAttempt(s.postCancel)},
		{"GET ~/check-runs/{id}/annotations", anyone, s.listAnnotations},
		{"GET ~/actions/jobs/{id}/logs", accounts, s.redirectToLog},
		{"GET ~/actions/artifacts/{id}/zip", accounts, s.redirectToArtifact},
		{"/", anyone, func(request) reply { return errNotFound }},
	}
	mux := http.NewServeMux()
	for _, route := range routes {
		pattern := strings.Replace(route.pattern, "~", "/repos/"+s.options.Repository, 1)
		mux.HandleFunc(pattern, func(w http.ResponseWriter, req *http.Request) {
			s.guard(route.access, route.handle, w.Header(), req).write(w)
		})
	}
	mux.HandleFunc("GET "+StoragePath+"{kind}/{id}", s.serveStored)
	return mux
}

func (s *Server) guard(needs access, handle handler, header http.Header, req *http.Request) reply {
	login, valid := s.authenticate(req)
	permission, _ := s.permission(login)
	switch {
	case !valid:
		return &refusal{status: http.StatusUnauthorized, message: "Bad credentials"}
	case needs > anyone && login == "":
		return &refusal{status: http.StatusUnauthorized, message: "Requires authentication"}
	case needs == writers && !permission.CanWrite():
		return errNoPermission
	}
	if limited := s.spendQuota(login, header); limited != nil {
		return limited
	}
	return handle(request{req, login, header})
}

func (s *Server) onPull(handle func(request, *pull) reply) handler {
	return func(r request) reply {
		if p := s.findPull(int(r.number("pull"))); p != nil {
			return handle(r, p)
		}
		return errNotFound
	}
}

// onAttempt finds the attempt that the path names, or else the run's newest.
func (s *Server) onAttempt(handle func(request, *run, *attempt) reply) handler {
	return func(r request) reply {
		found := s.findRun(r.number("run"))
		switch n := r.number("attempt"); {
		case found == nil:
			return errNotFound
		case r.PathValue("attempt") == "":
			return handle(r, found, found.latest())
		case n < 1 || n > int64(len(found.attempts)):
			return errNotFound
		default:
			return handle(r, found, found.attempts[n-1])
		}
	}
}
