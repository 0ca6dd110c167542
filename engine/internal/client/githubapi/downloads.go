package githubapi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/google/go-github/v66/github"
)

// Artifact is a zip file that a run uploaded. GitHub does not say which attempt or job did.
type Artifact struct {
	ID        int64     `json:"id"`
	Name      string    `json:"name"`
	Expired   bool      `json:"expired"`
	CreatedAt time.Time `json:"created_at"`
}

// Artifacts lists a run's artifacts. Reruns repeat names.
func (r *Reader) Artifacts(ctx context.Context, runID int64) ([]Artifact, error) {
	return readAll(listingArtifacts(runID), r.artifactPages(ctx, runID, url.Values{}, new(int)), (*github.Artifact).GetID, toArtifact)
}

// ArtifactPage reads one page of a run's artifacts, counted from 1, and returns the number of the last page.
// After the first page, that is only a lower bound.
func (r *Reader) ArtifactPage(ctx context.Context, runID int64, number int) (_ []Artifact, last int, _ error) {
	var total int
	listed, more, err := readPage(listingArtifacts(runID), number, r.artifactPages(ctx, runID, url.Values{}, &total), (*github.Artifact).GetID, toArtifact)
	if err != nil || !more {
		return listed, number, err
	}
	if number > 1 { // It may be a short page, which tells nothing about the size of the others.
		return listed, number + 1, nil
	}
	size := max(len(listed), 1)
	return listed, max(number+1, (total+size-1)/size), nil
}

// ArtifactsNamed lists a run's artifacts of one name, which takes one call however many others it has.
// A server that does not know the filter gives the whole list.
func (r *Reader) ArtifactsNamed(ctx context.Context, runID int64, name string) ([]Artifact, error) {
	return readAll(listingArtifacts(runID), r.artifactPages(ctx, runID, url.Values{"name": {name}}, new(int)), (*github.Artifact).GetID, toArtifact)
}

func listingArtifacts(runID int64) string { return fmt.Sprintf("list the artifacts of run %d", runID) }

// artifactPages makes its own requests, because go-github v66 has no option for the name.
func (r *Reader) artifactPages(ctx context.Context, runID int64, query url.Values, total *int) page[github.Artifact] {
	return func(o github.ListOptions) ([]*github.Artifact, *github.Response, error) {
		query.Set("per_page", strconv.Itoa(o.PerPage))
		query.Set("page", strconv.Itoa(max(o.Page, 1)))
		req, err := r.api.NewRequest(http.MethodGet, fmt.Sprintf("repos/%s/actions/runs/%d/artifacts?%s", r.FullName(), runID, query.Encode()), nil)
		if err != nil {
			return nil, nil, err
		}
		var list github.ArtifactList
		resp, err := r.api.Do(ctx, req, &list)
		*total = int(list.GetTotalCount())
		return list.Artifacts, followTotal(resp, o, len(list.Artifacts), *total), err
	}
}

func toArtifact(a *github.Artifact) Artifact {
	return Artifact{ID: a.GetID(), Name: a.GetName(), Expired: a.GetExpired(), CreatedAt: a.GetCreatedAt().UTC()}
}

// JobLog streams a finished job's log. A read that breaks off is ErrUnobserved too.
func (r *Reader) JobLog(ctx context.Context, jobID int64) (io.ReadCloser, error) {
	return r.download(ctx, fmt.Sprintf("download the log of job %d", jobID), fmt.Sprintf("actions/jobs/%d/logs", jobID))
}

// Download streams an artifact's zip file. A read that breaks off is ErrUnobserved too.
func (r *Reader) Download(ctx context.Context, a Artifact) (io.ReadCloser, error) {
	if a.Expired {
		return nil, readError(a.downloading(), ErrExpired)
	}
	return r.download(ctx, a.downloading(), fmt.Sprintf("actions/artifacts/%d/zip", a.ID))
}

func (a Artifact) downloading() string { return fmt.Sprintf("download artifact %q", a.Name) }

// download asks the API where a file is and fetches it from there without the token, even when
// that is the API's own host.
func (r *Reader) download(ctx context.Context, op, route string) (io.ReadCloser, error) {
	req, err := r.api.NewRequest(http.MethodGet, "repos/"+r.FullName()+"/"+route, nil)
	if err != nil {
		return nil, readError(op, err)
	}
	resp, err := r.api.Client().Transport.RoundTrip(req.WithContext(ctx))
	if err == nil && resp.StatusCode == http.StatusFound {
		_ = resp.Body.Close()
		resp, err = r.fetchStored(ctx, req, resp.Header.Get("Location"))
	}
	if err != nil {
		return nil, readError(op, err)
	}
	if err := github.CheckResponse(resp); err != nil {
		_ = resp.Body.Close()
		return nil, readError(op, err)
	}
	return observedBody{resp.Body, op}, nil
}

func (r *Reader) fetchStored(ctx context.Context, from *http.Request, location string) (*http.Response, error) {
	address, err := from.URL.Parse(location)
	if err != nil || location == "" {
		return nil, errIncomplete
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), http.NoBody)
	if err != nil {
		return nil, err
	}
	return r.storage.Do(req)
}

// observedBody keeps half a log from passing for a whole one.
type observedBody struct {
	io.ReadCloser
	op string
}

func (b observedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if errors.Is(err, io.EOF) {
		return n, io.EOF
	}
	return n, readError(b.op, err)
}
