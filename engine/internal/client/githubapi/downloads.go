package githubapi

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/google/go-github/v66/github"
)

// maxArchiveBytes bounds an artifact that is held in memory.
const maxArchiveBytes = 256 << 20

// Artifact is a zip file that a run uploaded. GitHub does not say which attempt or job did.
type Artifact struct {
	ID        int64     `json:"id"`
	Name      string    `json:"name"`
	Size      int64     `json:"size"`
	Expired   bool      `json:"expired"`
	CreatedAt time.Time `json:"created_at"`
}

// Artifacts lists a run's artifacts. Reruns repeat names.
func (r *Reader) Artifacts(ctx context.Context, runID int64) ([]Artifact, error) {
	op := fmt.Sprintf("list the artifacts of run %d", runID)
	return readAll(op, func(o github.ListOptions) ([]*github.Artifact, *github.Response, error) {
		list, resp, err := r.api.Actions.ListWorkflowRunArtifacts(ctx, r.owner, r.name, runID, &o)
		if err != nil || list == nil {
			return nil, nil, err
		}
		return list.Artifacts, resp, nil
	}, (*github.Artifact).GetID, func(a *github.Artifact) Artifact {
		return Artifact{ID: a.GetID(), Name: a.GetName(), Size: a.GetSizeInBytes(), Expired: a.GetExpired(), CreatedAt: a.GetCreatedAt().UTC()}
	})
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

// Archive downloads an artifact of at most 256 MiB into memory and opens it.
func (r *Reader) Archive(ctx context.Context, a Artifact) (*zip.Reader, error) {
	body, err := r.Download(ctx, a)
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	data, err := io.ReadAll(io.LimitReader(body, maxArchiveBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxArchiveBytes {
		return nil, readError(a.downloading(), ErrTooLarge)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return archive, readError(a.downloading(), err)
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
