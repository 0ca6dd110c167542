package observe

import (
	"context"
	"regexp"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// maxArtifactPages ends the search in a list whose pages never end.
const maxArtifactPages = 50

// artifactList lists the artifacts of a run that has ended, only as far as needed. A large sweep has many pages of them.
type artifactList struct {
	github   *githubapi.Reader
	run      int64
	listed   []githubapi.Artifact
	pages    int
	complete bool
}

func (l *artifactList) readPage(ctx context.Context) error {
	page, last, err := l.github.ArtifactPage(ctx, l.run, l.pages+1)
	if err != nil {
		return err
	}
	for _, artifact := range page {
		if !slices.Contains(l.listed, artifact) {
			l.listed = append(l.listed, artifact)
		}
	}
	l.pages++
	l.complete = l.pages >= min(last, maxArtifactPages)
	return nil
}

// newest returns the newest artifact of a name, or nil.
func (l *artifactList) newest(ctx context.Context, name string) (newest *githubapi.Artifact, err error) {
	found := l.listed
	if !l.complete {
		found, err = l.github.ArtifactsNamed(ctx, l.run, name)
	}
	for i, artifact := range found {
		if artifact.Name == name && (newest == nil || artifact.CreatedAt.After(newest.CreatedAt)) {
			newest = &found[i]
		}
	}
	return newest, err
}

// uploadLine is what actions/upload-artifact prints, which ties an artifact to its job beyond doubt.
var uploadLine = regexp.MustCompile(`Artifact (\S+) has been successfully uploaded! Final size is \d+ bytes\. Artifact ID is (\d{1,18})\b`)

// tailBytes covers the steps that end a job, each of which prints its environment.
const tailBytes = 1 << 20

// logTail keeps at least the last tailBytes that are written to it.
type logTail struct{ text []byte }

func (t *logTail) Write(p []byte) (int, error) {
	if len(t.text) > 2*tailBytes {
		t.text = slices.Delete(t.text, 0, len(t.text)-tailBytes)
	}
	t.text = append(t.text, p...)
	return len(p), nil
}

// uploads returns the artifacts that the log says its job uploaded.
func (t *logTail) uploads() (artifacts []githubapi.Artifact) {
	for _, match := range uploadLine.FindAllSubmatch(t.text, -1) {
		id, _ := strconv.ParseInt(string(match[2]), 10, 64) // The pattern admits only numbers that fit.
		artifacts = append(artifacts, githubapi.Artifact{ID: id, Name: string(match[1])})
	}
	return artifacts
}
