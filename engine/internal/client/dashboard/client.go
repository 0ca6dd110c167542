// Package dashboard reads the InferenceX dashboard: its published results,
// which are the baseline, and its private capacity telemetry.
package dashboard

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

const (
	publicAPI    = "https://inferencex.semianalysis.com/api/v1"
	schedulerAPI = "https://dash.inferencex.semianalysis.com/api/status/scheduler"

	// maxAnswer bounds one answer. The longest lists every eval ever published.
	maxAnswer = 64 << 20
)

// ErrUnobserved marks a failure to read the dashboard. It is evidence neither
// of a missing baseline nor of a full cluster.
var ErrUnobserved = errors.New("could not observe the dashboard")

// Config says where the dashboard is. Addresses come from the caller or the
// environment, never from settings, so that no overlay can redirect the key.
type Config struct {
	// URL is the root of the public API. The default is InferenceX's.
	URL string
	// CapacityURL is the scheduler's status. The default is InferenceX's.
	CapacityURL string
	// Key opens CapacityURL. Without it, telemetry is not configured.
	Key string
	// Transport sends requests. The default is http.DefaultTransport.
	Transport http.RoundTripper
	// Clock tells the time and waits. The default is the real one.
	Clock httpretry.Clock
}

// WithEnv fills what c leaves empty from the environment.
func (c Config) WithEnv(getenv func(string) string) Config {
	c.URL = cmp.Or(c.URL, getenv("KLAUD_DASHBOARD_URL"))
	c.CapacityURL = cmp.Or(c.CapacityURL, getenv("KLAUD_TELEMETRY_URL"))
	c.Key = strings.TrimSpace(cmp.Or(c.Key, getenv("KLAUD_DASHBOARD_API_KEY")))
	return c
}

// Settings is the part of the setting "results" that the client reads.
type Settings struct {
	Names        results.Names     `json:"names"`
	DisplayNames map[string]string `json:"display_names"`
}

// LoadSettings reads the settings of a policy.
func LoadSettings(p *policy.Policy) (settings Settings, err error) {
	err = p.Setting("results", &settings)
	return settings, err
}

// DisplayName is the name under which the dashboard is asked for a model. For
// a model that the settings lack, the prefix is worth a try.
func (s Settings) DisplayName(prefix string) string { return cmp.Or(s.DisplayNames[prefix], prefix) }

// Client reads the dashboard. It cannot write.
type Client struct {
	config   Config
	settings Settings
	http     *http.Client
	// answers is nil unless the client remembers them.
	answers map[string]remembered
}

type remembered struct {
	data []byte
	err  error
}

// New checks the addresses and returns a client. It sends nothing.
func New(config Config, settings Settings) (*Client, error) {
	config.URL = strings.TrimRight(cmp.Or(config.URL, publicAPI), "/")
	config.CapacityURL = cmp.Or(config.CapacityURL, schedulerAPI)
	config.Clock = cmp.Or[httpretry.Clock](config.Clock, httpretry.SystemClock{})
	if _, err := parseAddress("KLAUD_DASHBOARD_URL", config.URL); err != nil {
		return nil, err
	}
	capacity, err := parseAddress("KLAUD_TELEMETRY_URL", config.CapacityURL)
	if err != nil {
		return nil, err
	}
	if config.Key != "" && capacity.Scheme == "http" && !httpretry.IsLoopback(capacity.Hostname()) {
		return nil, fmt.Errorf("the dashboard's key would travel unencrypted to %s: use https", capacity.Host)
	}
	return &Client{config: config, settings: settings, http: &http.Client{
		Transport: &httpretry.Transport{Base: config.Transport, Clock: config.Clock},
	}}, nil
}

// Remembering returns a client that asks each public address once, also when it fails. It is for
// one look at many families, and is not safe for concurrent use.
func (c *Client) Remembering() *Client {
	remembering := *c
	remembering.answers = map[string]remembered{}
	return &remembering
}

// parseAddress refuses credentials, since source URLs are published in reports.
func parseAddress(name, address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.User != nil || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return nil, fmt.Errorf("%s must be an http or https URL without a user or password", name)
	}
	return parsed, nil
}

// statusError is an answer other than 200. It leaves out the body, which may be private.
type statusError int

func (e statusError) Error() string {
	return fmt.Sprintf("HTTP %d %s", int(e), http.StatusText(int(e)))
}

func (c *Client) address(route string, query url.Values) string {
	return strings.TrimSuffix(c.config.URL+"/"+route+"?"+query.Encode(), "?")
}

// get reads a public route.
func get[T any](ctx context.Context, c *Client, address string) (answer T, err error) {
	got, asked := c.answers[address]
	if !asked {
		if got.data, got.err = fetch(ctx, c.http, address, http.Header{}); c.answers != nil {
			c.answers[address] = got
		}
	}
	if err = got.err; err == nil {
		err = json.Unmarshal(got.data, &answer)
	}
	if err != nil {
		return answer, fmt.Errorf("%w: %s: %w", ErrUnobserved, address, err)
	}
	return answer, nil
}

func fetch(ctx context.Context, client *http.Client, address string, header http.Header) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header = header
	header.Set("Accept", "application/json")
	header.Set("User-Agent", "klaud-policy")
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // The caller names the address.
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, statusError(response.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	if len(data) > maxAnswer {
		return nil, fmt.Errorf("the answer is larger than %d MiB", maxAnswer>>20)
	}
	return data, err
}
