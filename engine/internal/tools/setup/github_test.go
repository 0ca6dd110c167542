package setup

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// answers holds a body by route, where "~" is the repository. A body may start with a status and a space.
type answers map[string]string

const (
	otherRules  = `[{"type": "a_rule_of_next_year", "parameters": {"limit": 1}}]`
	notAllowed  = `403 {"message": "Resource not accessible by personal access token"}`
	routeBranch = "~/branches/release%2F1"
	routeRules  = "~/rules/branches/release%2F1"
)

func healthyGitHub() answers {
	var labels []string
	for name := range strings.FieldsSeq(`full-sweep-fail-fast full-sweep-enabled non-canary-full-sweep-enabled klaud-adopt klaud-abort
		klaud-handoff klaud-in-progress klaud-parked klaud-finished klaud-error klaud-infra`) {
		labels = append(labels, fmt.Sprintf(`{"name": %q}`, name))
	}
	return answers{
		"~": `{"default_branch": "release/1", "permissions": {"push": true}}`, "/user": `{"login": "Klaud-Cold"}`,
		"~/labels": "[" + strings.Join(labels, ",") + "]", "~/actions/workflows": `{"workflows": []}`,
		"~/pulls": "[]", "~/commits/release%2F1/statuses": "[]", "scopes": "repo, workflow",
		routeBranch: `{"protected": true, "protection": {"enabled": false}}`,
		routeRules:  `[{"type": "required_status_checks", "parameters": {"required_status_checks": [{"context": "klaud-policy"}]}}]`,
	}
}

func (a answers) serve(t *testing.T) *githubapi.Reader {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("doctor sent %s %s", r.Method, r.URL)
		}
		if a["scopes"] != "" {
			w.Header().Set("X-OAuth-Scopes", strings.TrimSpace(a["scopes"]))
		}
		body := a[strings.Replace(r.URL.EscapedPath(), "/repos/owner/name", "~", 1)]
		if body == "" {
			body = `404 {"message": "Not Found"}`
		}
		first, rest, _ := strings.Cut(body, " ")
		if status, err := strconv.Atoi(first); err == nil {
			w.WriteHeader(status)
			body = rest
		}
		fmt.Fprint(w, body)
	}))
	t.Cleanup(server.Close)
	return testkit.Must(githubapi.NewReader(githubapi.Config{Repository: "owner/name", APIURL: server.URL, Token: "secret"}))
}

func TestDoctorReportsWhatGitHubSaysAndWhatItDoesNot(t *testing.T) {
	diagnose := func(a answers) (found []string) {
		repository := tree.Dir(testkit.Path("examples/repo"))
		for _, finding := range testkit.Must(Doctor(t.Context(), repository, policy.Builtin(), AskGitHub(t.Context(), a.serve(t)))) {
			found = append(found, finding.Rule+": "+finding.Message)
		}
		return found
	}
	usual := diagnose(healthyGitHub())
	for name, test := range map[string]struct {
		changes answers
		want    []string
	}{
		"another account":               {answers{"/user": `{"login": "octocat"}`}, []string{"setup/account: The token belongs to the account octocat"}},
		"an expired token":              {answers{"~": `401 {"message": "Bad credentials"}`}, []string{"rejects the token", "did not show the repository: Bad credentials"}},
		"a reader":                      {answers{"~": `{"default_branch": "release/1", "permissions": {"push": false}}`}, []string{"no write permission"}},
		"a reader's role":               {answers{"~": `{"default_branch": "release/1"}`, "~/collaborators/Klaud-Cold/permission": `{"permission": "read"}`}, []string{"no write permission"}},
		"no role":                       {answers{"~": `{"default_branch": "release/1"}`}, []string{"Not checked: whether the token's account may push"}},
		"an App":                        {answers{"~": `{"default_branch": "release/1", "permissions": {"push": false, "pull": false}}`}, []string{"Not checked: whether the token's account may push"}},
		"no scopes":                     {answers{"scopes": " "}, []string{"scope repo", "scope workflow"}},
		"fine-grained":                  {answers{"scopes": "", "~/actions/workflows": notAllowed}, []string{"lacks the permission Actions", "Not checked: whether the token may write"}},
		"a label":                       {answers{"~/labels": strings.Replace(healthyGitHub()["~/labels"], "klaud-abort", "bug", 1)}, []string{"no label klaud-abort"}},
		"labels unknown":                {answers{"~/labels": ""}, []string{"Not checked: the repository's labels"}},
		"not required":                  {answers{routeRules: otherRules}, []string{"setup/required-status: The status klaud-policy is not required on release/1"}},
		"unprotected":                   {answers{routeRules: "[]", routeBranch: `{"protected": false}`}, []string{"setup/required-status"}},
		"by a context":                  {answers{routeRules: "[]", routeBranch: `{"protection": {"required_status_checks": {"contexts": ["klaud-policy"]}}}`}, nil},
		"by a check":                    {answers{routeRules: "[]", routeBranch: `{"protection": {"required_status_checks": {"checks": [{"context": "klaud-policy"}]}}}`}, nil},
		"protection unknown":            {answers{routeRules: "[]", routeBranch: `{"protected": true}`}, []string{"Not checked: which statuses branch protection requires"}},
		"no rulesets":                   {answers{routeRules: ""}, []string{"setup/required-status"}},
		"only an administrator sees it": {answers{routeRules: "[]", routeBranch: `{"protected": true}`, routeBranch + "/protection": `{"required_status_checks": {"contexts": ["klaud-policy"]}}`}, nil},
		"or sees none":                  {answers{routeRules: "[]", routeBranch: "", routeBranch + "/protection": `404 {"message": "Branch not protected"}`}, []string{"setup/required-status"}},
		"rulesets unknown":              {answers{routeRules: `403 {"message": "Upgrade to GitHub Pro"}`}, []string{"Not checked: which statuses the rulesets require"}},
	} {
		t.Run(name, func(t *testing.T) {
			a := healthyGitHub()
			maps.Copy(a, test.changes)
			added := slices.DeleteFunc(diagnose(a), func(finding string) bool { return slices.Contains(usual, finding) })
			if len(added) != len(test.want) {
				t.Errorf("want %d new findings, got %q", len(test.want), added)
			}
			testkit.Contains(t, strings.Join(added, "\n"), test.want...)
		})
	}
}
