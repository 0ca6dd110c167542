package githubtest

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/gorillamux"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// descriptionVariable names the environment variable that holds the path of the description.
const descriptionVariable = "KLAUD_TEST_GITHUB_OPENAPI"

// description is loaded once a process.
var description = sync.OnceValues(func() (routers.Router, error) {
	file := os.Getenv(descriptionVariable)
	spec, err := openapi3.NewLoader().LoadFromFile(file)
	if err != nil {
		return nil, err
	}
	return gorillamux.NewRouter(spec)
})

// HasDescription reports whether traffic can be checked here.
func HasDescription() bool { return os.Getenv(descriptionVariable) != "" }

// Checked returns next, failing the test for each request or response that GitHub's description forbids.
func Checked(t testing.TB, next http.RoundTripper) http.RoundTripper {
	t.Helper()
	if !HasDescription() {
		return next
	}
	router, err := description()
	if err != nil {
		t.Fatalf("GitHub's OpenAPI description: %v", err)
	}
	return checker{t, router, next}
}

type checker struct {
	t      testing.TB
	router routers.Router
	next   http.RoundTripper
}

func (c checker) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.URL.Path == "/graphql" || strings.HasPrefix(req.URL.Path, githubsim.StoragePath) {
		return c.next.RoundTrip(req)
	}
	req = req.Clone(req.Context())
	routed := routable(req)
	resp, err := c.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if err := c.check(routed, resp); err != nil {
		firstLine, _, _ := strings.Cut(err.Error(), "\nSchema:")
		c.t.Errorf("%s %s breaks GitHub's OpenAPI description: %s", req.Method, req.URL.Path, firstLine)
	}
	return resp, nil
}

func (c checker) check(req *http.Request, resp *http.Response) error {
	route, parameters, err := c.router.FindRoute(req)
	if err != nil && optionalRoute.MatchString(req.URL.Path) {
		return nil
	} else if err != nil {
		return err
	}
	options := &openapi3filter.Options{SkipSettingDefaults: true}
	input := &openapi3filter.RequestValidationInput{Request: req, PathParams: parameters, Route: route, Options: options}
	if err := openapi3filter.ValidateRequest(req.Context(), input); err != nil {
		return fmt.Errorf("request: %w", err)
	}
	return openapi3filter.ValidateResponse(req.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: input, Status: resp.StatusCode, Header: resp.Header, Body: duplicate(&resp.Body), Options: options,
	})
}

// optionalRoute matches the routes that a shortened description may leave out.
var optionalRoute = regexp.MustCompile(`/issues(?:/\d+)?$|/pulls/\d+/(?:comments|requested_reviewers)$|^/orgs/[^/]+/teams/[^/]+/members$`)

var refRoute = regexp.MustCompile(`^(.*?/git/(?:ref|refs|matching-refs)/)(.+)$`)

// routable copies req for the router, whose parameters cannot span a slash.
func routable(req *http.Request) *http.Request {
	routed := req.Clone(req.Context())
	if req.Body != nil {
		routed.Body = duplicate(&req.Body)
	}
	if match := refRoute.FindStringSubmatch(req.URL.EscapedPath()); match != nil {
		routed.URL.RawPath = match[1] + strings.ReplaceAll(match[2], "/", "%2F")
	}
	return routed
}

// duplicate returns a second reader of a body that is already in memory.
func duplicate(body *io.ReadCloser) io.ReadCloser {
	data, _ := io.ReadAll(*body) // a short body fails validation
	*body = io.NopCloser(bytes.NewReader(data))
	return io.NopCloser(bytes.NewReader(data))
}
