package githubapi

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

const publicAPI = "https://api.github.com"

// Config says which repository to talk to, where and as whom.
type Config struct {
	// Repository is OWNER/NAME.
	Repository string
	// Token may be empty for reading a public repository.
	Token string
	// APIURL is the root of the REST API. The default is github.com's.
	APIURL string
	// GraphQLURL is the GraphQL endpoint. The default is the one beside APIURL.
	GraphQLURL string
	// Transport sends requests. The default is http.DefaultTransport.
	Transport http.RoundTripper
	// Clock waits between retries. The default is the real one.
	Clock httpretry.Clock
}

// WithEnv fills what c leaves empty from the variables that GitHub Actions and gh use.
func (c Config) WithEnv(getenv func(string) string) Config {
	c.Repository = cmp.Or(c.Repository, getenv("GITHUB_REPOSITORY"))
	c.Token = strings.TrimSpace(cmp.Or(c.Token, getenv("GITHUB_TOKEN"), getenv("GH_TOKEN")))
	// An API URL given by the caller must not be paired with another server's GraphQL endpoint.
	if c.APIURL == "" {
		c.APIURL = getenv("GITHUB_API_URL")
		c.GraphQLURL = cmp.Or(c.GraphQLURL, getenv("GITHUB_GRAPHQL_URL"))
	}
	return c
}

var (
	repositoryName = regexp.MustCompile(`^[\w-]+/\.*[\w-][\w.-]*$`)
	remoteURL      = regexp.MustCompile(`^(?:(?:https?|ssh|git)://[^/]+/|[^/:]+:)([\w-]+/[\w.-]+?)(?:\.git)?/?$`)
)

// RepositoryOf returns the OWNER/NAME in a git remote's URL, or "" when it has none, as a local path does.
func RepositoryOf(remote string) string {
	match := remoteURL.FindStringSubmatch(strings.TrimSpace(remote))
	if match == nil {
		return ""
	}
	return match[1]
}

func (c Config) ownerAndName() (owner, name string, err error) {
	if c.Repository == "" {
		return "", "", errors.New("cannot tell the GitHub repository: set GITHUB_REPOSITORY or --github-repo to OWNER/NAME")
	}
	if !repositoryName.MatchString(c.Repository) {
		return "", "", fmt.Errorf("the GitHub repository %q is not OWNER/NAME", c.Repository)
	}
	owner, name, _ = strings.Cut(c.Repository, "/")
	return owner, name, nil
}

func (c Config) endpoints() (api, graphql *url.URL, err error) {
	root := strings.TrimRight(cmp.Or(c.APIURL, publicAPI), "/")
	if api, err = c.parseEndpoint(root + "/"); err != nil {
		return nil, nil, err
	}
	// GitHub Enterprise Server pairs /api/v3 with /api/graphql.
	graphql, err = c.parseEndpoint(cmp.Or(c.GraphQLURL, strings.TrimSuffix(root, "/v3")+"/graphql"))
	return api, graphql, err
}

func (c Config) parseEndpoint(address string) (*url.URL, error) {
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || (endpoint.Scheme != "https" && endpoint.Scheme != "http") {
		return nil, fmt.Errorf("the GitHub API address %q is not an http or https URL", address)
	}
	if endpoint.Scheme == "http" && c.Token != "" && !httpretry.IsLoopback(endpoint.Hostname()) {
		return nil, fmt.Errorf("the token would travel unencrypted to %s: use https", endpoint.Host)
	}
	return endpoint, nil
}

// WorkflowAccount is the login of every workflow's own token. Some answers add "[bot]".
const WorkflowAccount = "github-actions"

// Validate reports what would keep a client from being made.
func (c Config) Validate() error {
	_, _, nameErr := c.ownerAndName()
	_, _, urlErr := c.endpoints()
	return errors.Join(nameErr, urlErr)
}

// Serves reports whether a git remote is on the API's own server, and so may be shown the token.
func (c Config) Serves(remote string) bool {
	api, _, err := c.endpoints()
	address, parseErr := url.Parse(remote)
	return err == nil && parseErr == nil && address.Scheme == api.Scheme &&
		strings.EqualFold(address.Host, strings.TrimPrefix(api.Host, "api."))
}

// WebURL is the repository's page: github.com's, or that of the Enterprise Server whose API is in use.
func (c Config) WebURL() string {
	server, enterprise := strings.CutSuffix(strings.TrimSuffix(c.APIURL, "/"), "/api/v3")
	if !enterprise {
		server = "https://github.com"
	}
	return server + "/" + c.Repository
}
