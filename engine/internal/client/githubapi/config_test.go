package githubapi

import (
	"strings"
	"testing"
)

func TestRepositoryOf(t *testing.T) {
	for remote, want := range map[string]string{
		"https://github.com/owner/name.git\n":      "owner/name",
		"https://x:token@github.com/owner/na.me/":  "owner/na.me",
		"git@github.com:owner/name.git":            "owner/name",
		"ssh://git@git.example.com:22/owner/name":  "owner/name",
		"/srv/owner/name.git":                      "",
		"owner/name":                               "",
		"file:///owner/name":                       "",
		"https://git.example.com/group/owner/name": "",
	} {
		if got := RepositoryOf(remote); got != want {
			t.Errorf("RepositoryOf(%q) = %q, want %q", remote, got, want)
		}
	}
}

func TestTheEnvironmentFillsWhatIsMissing(t *testing.T) {
	env := map[string]string{
		"GH_TOKEN": "gh\n", "GITHUB_REPOSITORY": "o/r",
		"GITHUB_API_URL": "https://a.example/api/v3", "GITHUB_GRAPHQL_URL": "https://a.example/gql",
	}
	for given, want := range map[Config]string{
		{}: "gh o/r https://a.example/api/v3/ https://a.example/gql",
		{Token: "own", Repository: "x/y", APIURL: "https://b.example/api/v3/"}: "own x/y https://b.example/api/v3/ https://b.example/api/graphql",
	} {
		c := given.WithEnv(func(name string) string { return env[name] })
		api, graphql, err := c.endpoints()
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join([]string{c.Token, c.Repository, api.String(), graphql.String()}, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBadConfigurationsAreExplained(t *testing.T) {
	for config, want := range map[Config]string{
		{Token: "t"}:                     "set GITHUB_REPOSITORY",
		{Token: "t", Repository: "o/.."}: "not OWNER/NAME",
		{Repository: "o/r"}:              "needs a token",
		{Token: "t", Repository: "o/r", APIURL: "api.example"}:        "not an http or https URL",
		{Token: "t", Repository: "o/r", APIURL: "http://api.example"}: "unencrypted",
	} {
		if _, err := NewWriter(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", config, err, want)
		}
	}
}

func TestOnlyGitHubsOwnRemoteMaySeeTheToken(t *testing.T) {
	for remote, want := range map[string]bool{
		"https://github.com/o/r.git":     true,
		"http://github.com/o/r.git":      false,
		"https://mirror.example/o/r.git": false,
		"git@github.com:o/r.git":         false,
	} {
		if got := (Config{}).Serves(remote); got != want {
			t.Errorf("Serves(%q) = %v", remote, got)
		}
	}
}
