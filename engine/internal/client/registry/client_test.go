package registry_test

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

var june = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

// clock only pretends to wait.
type clock struct {
	mu     sync.Mutex
	waited time.Duration
}

func (c *clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return june.Add(c.waited)
}

func (c *clock) Sleep(_ context.Context, d time.Duration) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waited += d
	return nil
}

func setUp() (*registrysim.Server, *registry.Client, *clock) {
	c := &clock{}
	server := registrysim.New(c)
	return server, testkit.Must(registry.New(server.Config())), c
}

type transport func(*http.Request) (*http.Response, error)

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) { return t(req) }

func TestTagsFollowsPagesAndWaitsOutABurstLimit(t *testing.T) {
	server, client, clock := setUp()
	var want []string
	for i := range 7 {
		want = append(want, fmt.Sprint("v", i))
		server.Add("nvcr.io/nvidia/engine:"+want[i], june, "amd64")
	}
	server.SetFaults(registrysim.Faults{PageSize: 3, Throttled: 2})
	testkit.Equal(t, "tags", testkit.Must(client.Tags(t.Context(), "nvcr.io/nvidia/engine")), want)
	testkit.Equal(t, "waited", clock.waited, 2*time.Second)

	_, err := client.Tags(t.Context(), "team/absent")
	testkit.Contains(t, fmt.Sprint(err), "404")
}

func TestARegistryMayAskForATokenOnlyAtARepository(t *testing.T) {
	for _, status := range []int{http.StatusOK, http.StatusNotFound} {
		server, _, _ := setUp()
		digest := server.Add("a/b:v1", june)
		config := server.Config()
		next := config.Transport
		config.Transport = transport(func(req *http.Request) (*http.Response, error) {
			if req.URL.Path == "/v2/" {
				return &http.Response{StatusCode: status, Body: http.NoBody, Request: req}, nil
			}
			return next.RoundTrip(req)
		})
		testkit.Equal(t, "tags", testkit.Must(testkit.Must(registry.New(config)).Tags(t.Context(), "a/b")), []string{"v1"})
		testkit.Equal(t, "digest", testkit.Must(registry.New(config)).Build(t.Context(), "a/b", "v1", imageref.Dated).Digest, digest)
	}
}

func TestAHostThatIsNoRegistryDoesNotSayThatAnImageIsMissing(t *testing.T) {
	client := testkit.Must(registry.New(registry.Config{Transport: transport(func(req *http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: http.StatusNotFound, Body: http.NoBody, Request: req}, nil
	})}))
	testkit.Equal(t, "build", client.Build(t.Context(), "ghcr.io/a/b", "v1", imageref.Dated), imageref.Build{Error: "the registry answered 404 Not Found"})
}

func TestBuild(t *testing.T) {
	server, client, _ := setUp()
	both := []string{"amd64", "arm64"}
	index, plain := server.Add("a/b:index", june), server.Add("a/b:plain", june, "arm64")
	epoch := server.Add("a/b:epoch", time.Unix(0, 0), "amd64")
	for _, c := range []struct {
		name      string
		depth     imageref.Depth
		manifests int
		want      imageref.Build
	}{
		{"index", imageref.Free, 0, imageref.Build{}},
		{"index", imageref.Platforms, 1, imageref.Build{Digest: index, Architectures: both}},
		{"index", imageref.Dated, 2, imageref.Build{Digest: index, Architectures: both, Date: june}},
		{plain, imageref.Platforms, 1, imageref.Build{Digest: plain, Architectures: both[1:], Date: june}},
		{"epoch", imageref.Dated, 1, imageref.Build{Digest: epoch, Architectures: both[:1]}},
		{"absent", imageref.Dated, 1, imageref.Build{Missing: true}},
	} {
		before := server.Counts().Manifests
		testkit.Equal(t, c.name, client.Build(t.Context(), "a/b", c.name, c.depth), c.want)
		testkit.Equal(t, c.name+": manifests", server.Counts().Manifests-before, c.manifests)
	}
	testkit.Equal(t, "requests to Docker Hub beside a mirror", server.Counts().Hub, 0)
}

func TestALimitOfHoursIsNeitherWaitedForNorTriedAgain(t *testing.T) {
	server, client, clock := setUp()
	server.Add("a/b:v1", june, "amd64")
	server.SetFaults(registrysim.Faults{ManifestLimit: 1})
	client.Build(t.Context(), "a/b", "v1", imageref.Dated)
	for range 3 {
		testkit.Contains(t, client.Build(t.Context(), "a/b", "v1", imageref.Dated).Error, "429")
	}
	testkit.Equal(t, "manifests", server.Counts().Manifests, 2)
	testkit.Equal(t, "waited", clock.waited, 0)
}

func TestATimeoutIsNotRepeated(t *testing.T) {
	var sent int
	client := testkit.Must(registry.New(registry.Config{Clock: &clock{}, Transport: transport(func(*http.Request) (*http.Response, error) {
		sent++
		return nil, context.DeadlineExceeded
	})}))
	for _, repository := range []string{"registry.invalid/a/b", "registry.invalid/a/c"} {
		_, err := client.Tags(t.Context(), repository)
		testkit.Contains(t, fmt.Sprint(err), "registry.invalid", "deadline")
	}
	testkit.Equal(t, "requests", sent, 1)
}

func TestDockerHubsOwnAPISparesTheManifests(t *testing.T) {
	server := registrysim.New(nil)
	want := imageref.Build{Digest: server.Add("a/b:old", june), Date: june, Architectures: []string{"amd64", "arm64"}}
	for i := range 100 {
		server.Add(fmt.Sprint("a/b:v", i), june.Add(time.Hour), "amd64")
	}
	config := registry.Config{Transport: server, Clock: &clock{}}
	client := testkit.Must(registry.New(config))
	testkit.Equal(t, "a recent tag", client.Build(t.Context(), "a/b", "v7", imageref.Dated).Date, june.Add(time.Hour))
	testkit.Equal(t, "an old tag", client.Build(t.Context(), "a/b", "old", imageref.Free), want)
	testkit.Equal(t, "requests", server.Counts(), registrysim.Counts{Hub: 2, All: 2})

	server.SetFaults(registrysim.Faults{NoHub: true})
	testkit.Equal(t, "without the API", testkit.Must(registry.New(config)).Build(t.Context(), "a/b", "old", imageref.Dated), want)
}

func TestStoredCredentialsGoOnlyToTheirOwnHost(t *testing.T) {
	entry := func(host string) string {
		return fmt.Sprintf(`%q: {"auth": %q}`, host, base64.StdEncoding.EncodeToString([]byte("user:for "+host)))
	}
	dir := t.TempDir()
	stored := `{"auths": {` + strings.Join([]string{entry("origin.invalid"), entry("mirror.invalid"), entry("expired.invalid")}, ",") + `}}`
	testkit.NoError(t, os.WriteFile(filepath.Join(dir, "config.json"), []byte(stored), 0o600))
	t.Setenv("DOCKER_CONFIG", dir)
	server := registrysim.New(nil)
	server.Add("a/b:v1", june)

	for mirror, want := range map[string][]string{
		"":                        {"origin.invalid: for origin.invalid"},
		"https://mirror.invalid":  {"mirror.invalid: for mirror.invalid"},
		"https://expired.invalid": {"expired.invalid: for expired.invalid"},
		"http://mirror.invalid":   nil,
		"https://other.invalid":   nil,
	} {
		var got []string
		config := registry.Config{Mirror: mirror, Transport: transport(func(req *http.Request) (*http.Response, error) {
			if !strings.HasPrefix(req.URL.String(), cmp.Or(mirror, "https://origin.invalid")+"/") {
				t.Errorf("with the mirror %q, a request went to %s", mirror, req.URL)
			}
			if _, password, ok := req.BasicAuth(); ok {
				if got = append(got, req.URL.Host+": "+password); req.URL.Host == "expired.invalid" {
					return &http.Response{StatusCode: http.StatusUnauthorized, Body: http.NoBody, Request: req}, nil
				}
			}
			return server.RoundTrip(req)
		})}
		client := testkit.Must(registry.New(config.WithEnv(func(string) string { return "" })))
		testkit.Equal(t, "tags from "+mirror, testkit.Must(client.Tags(t.Context(), "origin.invalid/a/b")), []string{"v1"})
		testkit.Equal(t, "credentials with "+mirror, got, want)
	}
}

func TestAMirrorOnLoopbackIsPagedWithEitherScheme(t *testing.T) {
	server := registrysim.New(nil)
	server.Add("a/b:v1", june)
	server.Add("a/b:v2", june)
	server.SetFaults(registrysim.Faults{PageSize: 1})
	socket := httptest.NewServer(server)
	defer socket.Close()
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	for _, config := range []registry.Config{
		registry.Config{}.WithEnv(func(string) string { return socket.URL + "/" }),
		{Mirror: strings.Replace(socket.URL, "http:", "https:", 1), Transport: server},
	} {
		tags, err := testkit.Must(registry.New(config)).Tags(t.Context(), "a/b")
		testkit.NoError(t, err)
		testkit.Equal(t, config.Mirror, tags, []string{"v1", "v2"})
	}
}

func TestATestHasNoNetworkWithoutAMirror(t *testing.T) {
	if config := (registry.Config{}).WithEnv(func(string) string { return "" }); config.Transport != nil {
		t.Error("it has a transport")
	}
}

func TestABadMirrorIsRefusedWithoutItsPassword(t *testing.T) {
	for _, mirror := range []string{"mirror.invalid", "ftp://mirror.invalid", "https://user:secret@mirror.invalid", "https://mirror.invalid/path"} {
		_, err := registry.New(registry.Config{Mirror: mirror})
		if err == nil || !strings.Contains(err.Error(), "KLAUD_REGISTRY_URL") || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: %v", mirror, err)
		}
	}
}
