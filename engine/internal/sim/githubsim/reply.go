package githubsim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
)

const (
	defaultPage = 30
	largestPage = 100
)

// object is a JSON object. GitHub's answers need nulls, which go-github's types leave out.
type object = map[string]any

// request is an authenticated call.
type request struct {
	*http.Request

	login string
	// header is the response's.
	header http.Header
}

func (r request) number(name string) int64 {
	n, _ := strconv.ParseInt(r.PathValue(name), 10, 64) // nothing has id 0
	return n
}

func (r request) decode(into any) *refusal {
	if err := json.NewDecoder(r.Body).Decode(into); err != nil {
		return &refusal{status: http.StatusBadRequest, message: "Problems parsing JSON"}
	}
	return nil
}

// reply is an answer of any kind.
type reply interface{ write(w http.ResponseWriter) }

// document is a status with a JSON body, or with none.
type document struct {
	status int
	body   any
}

func ok(body any) reply      { return document{http.StatusOK, body} }
func created(body any) reply { return document{http.StatusCreated, body} }

var noContent = document{status: http.StatusNoContent}

func (d document) write(w http.ResponseWriter) {
	if d.body == nil {
		w.WriteHeader(d.status)
		return
	}
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(d.status)
	_ = json.NewEncoder(w).Encode(d.body) // fails only when the client has gone
}

// refusal is an error answer.
type refusal struct {
	status          int
	message, detail string
	header          map[string]string
}

var (
	errNotFound     = &refusal{status: http.StatusNotFound, message: "Not Found"}
	errNoPermission = forbidden("Resource not accessible by integration")
)

func forbidden(message string) *refusal {
	return &refusal{status: http.StatusForbidden, message: message}
}

func invalid(detail string) *refusal {
	return &refusal{status: http.StatusUnprocessableEntity, message: "Validation Failed", detail: detail}
}

func (r *refusal) write(w http.ResponseWriter) {
	for name, value := range r.header {
		w.Header().Set(name, value)
	}
	body := object{"message": r.message, "documentation_url": "https://docs.github.com/rest"}
	if r.detail != "" {
		body["errors"] = []object{{"code": "custom", "message": r.detail}}
	}
	document{r.status, body}.write(w)
}

// paged renders the page of items that the request asks for, and links to the next.
func paged[T any](s *Server, r request, items []T, render func(T) object) []object {
	query := r.URL.Query()
	positive := func(name string) int {
		n, _ := strconv.ParseUint(query.Get(name), 10, 16) // anything else means the default
		return int(n)
	}
	size := min(cmp.Or(positive("per_page"), defaultPage), s.options.MaxPage)
	number := cmp.Or(positive("page"), 1)
	start, end := min((number-1)*size, len(items)), min(number*size, len(items))
	if end < len(items) {
		query.Set("page", strconv.Itoa(number+1))
		r.header.Set("Link", fmt.Sprintf(`<http://%s%s?%s>; rel="next"`, r.Host, r.URL.EscapedPath(), query.Encode()))
	}
	page := make([]object, 0, end-start)
	for _, item := range items[start:end] {
		page = append(page, render(item))
	}
	return page
}
