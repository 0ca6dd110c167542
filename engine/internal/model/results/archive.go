package results

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"
)

// Limits on one artifact. A large sweep's aggregate unpacks to a few MiB.
const (
	MaxArchiveBytes = 64 << 20
	maxArchiveFiles = 10_000
)

// The names of a run's two aggregates, and the starts of the names of the artifacts that feed them.
const (
	PointsAggregate = "results_bmk"
	EvalsAggregate  = "eval_results_all"
	pointsPrefix    = "bmk_"
	evalsPrefix     = "eval_"
)

// ErrExpired means that an artifact which holds results is gone.
var ErrExpired = errors.New("the results have expired")

// ReadZip reads the JSON files of an artifact, in memory. A file that is not
// JSON becomes a [RowFault]; a damaged or oversized archive is an error.
func ReadZip(name string, data []byte) (Set, error) {
	if len(data) > MaxArchiveBytes {
		return Set{}, fmt.Errorf("%s: larger than %d MiB", name, MaxArchiveBytes>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", name, err)
	}
	if len(archive.File) > maxArchiveFiles {
		return Set{}, fmt.Errorf("%s: more than %d files", name, maxArchiveFiles)
	}
	if !slices.ContainsFunc(archive.File, holdsRows) {
		return Set{Problems: []RowFault{{Kind: Unreadable, Source: name, Detail: "the archive holds no JSON file"}}}, nil
	}
	var set Set
	left := uint64(MaxArchiveBytes)
	for _, file := range archive.File {
		if !holdsRows(file) {
			continue
		}
		// archive/zip fails a file that outgrows its declared size.
		if file.UncompressedSize64 > left {
			return Set{}, fmt.Errorf("%s: unpacks to more than %d MiB", name, MaxArchiveBytes>>20)
		}
		left -= file.UncompressedSize64
		source := name + "/" + file.Name
		content, err := unpack(file)
		if err != nil {
			return Set{}, fmt.Errorf("%s: %w", source, err)
		}
		rows, err := readText(source, content)
		if err != nil {
			rows.Problems = []RowFault{{Kind: Unreadable, Source: source, Detail: strings.TrimPrefix(err.Error(), name+"/")}}
		}
		if set.Add(rows); len(set.Points)+len(set.Evals)+len(set.Problems) > MaxRows {
			return Set{}, fmt.Errorf("%s: more than %d rows", name, MaxRows)
		}
	}
	return set, nil
}

func holdsRows(file *zip.File) bool {
	return path.Ext(file.Name) == ".json" && !strings.HasPrefix(path.Base(file.Name), ".")
}

func unpack(file *zip.File) ([]byte, error) {
	reader, err := file.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(reader)
	return content, errors.Join(err, reader.Close())
}

// Artifact is an entry of a workflow run's artifact list.
type Artifact struct {
	ID        int64
	Name      string
	CreatedAt time.Time
	Expired   bool
}

// Download fetches an artifact's zip.
type Download func(ctx context.Context, id int64) ([]byte, error)

// Collect reads a run's results, given all of its artifacts. It downloads just
// the two aggregates when they are complete and current, and each job's own
// artifact when they do not. It returns [ErrExpired] if one that it needs is gone.
func Collect(ctx context.Context, artifacts []Artifact, download Download) (Set, error) {
	run := runArtifacts{newestByName(artifacts), download}
	set, err := run.points(ctx)
	if err != nil {
		return Set{}, err
	}
	evals, err := run.evals(ctx)
	if err != nil {
		return Set{}, err
	}
	set.Add(evals)
	return set, nil
}

type runArtifacts struct {
	oldestFirst []Artifact
	download    Download
}

func newestByName(artifacts []Artifact) []Artifact {
	newestFirst := slices.SortedFunc(slices.Values(artifacts), func(a, b Artifact) int {
		return cmp.Or(b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(b.ID, a.ID))
	})
	seen := map[string]bool{}
	kept := slices.DeleteFunc(newestFirst, func(a Artifact) bool {
		repeat := seen[a.Name]
		seen[a.Name] = true
		return repeat
	})
	slices.Reverse(kept)
	return kept
}

// find returns the named aggregate, if any, and the artifacts that feed it. An
// aggregate is stale when one of those was uploaded after it.
func (r runArtifacts) find(name, prefix string) (aggregate, producers []Artifact, stale bool) {
	for _, a := range r.oldestFirst {
		switch {
		case a.Name == name:
			aggregate = append(aggregate, a)
		case strings.HasPrefix(a.Name, prefix) && !strings.Contains(a.Name, "server_logs_"):
			producers = append(producers, a)
			stale = len(aggregate) > 0
		}
	}
	return aggregate, producers, stale
}

func (r runArtifacts) points(ctx context.Context) (Set, error) {
	aggregate, producers, stale := r.find(PointsAggregate, pointsPrefix)
	if !stale {
		set, err := r.read(ctx, aggregate)
		if err != nil {
			return Set{}, err
		}
		if len(set.Points) >= len(producers) {
			return r.orderRepeats(ctx, set, producers)
		}
	}
	return r.read(ctx, producers)
}

// orderRepeats puts the newest row of each repeated point last, where it counts. A failed AgentX job uploads
// a row too, and the aggregate does not say whether that or its rerun came last. The upload times do.
// Reruns upload last, so this downloads their artifacts and not those of the whole sweep.
func (r runArtifacts) orderRepeats(ctx context.Context, set Set, producers []Artifact) (Set, error) {
	repeated := repeatedPoints(set.Points)
	for i := len(producers) - 1; i >= 0 && len(repeated) > 0; i-- {
		uploaded, err := r.read(ctx, producers[i:i+1])
		if err != nil {
			return Set{}, err
		}
		set.Problems = append(set.Problems, uploaded.Problems...)
		for _, newest := range uploaded.Points {
			if slices.ContainsFunc(repeated, newest.replaces) {
				repeated = slices.DeleteFunc(repeated, newest.replaces)
				set.Points = append(slices.DeleteFunc(set.Points, func(p Point) bool { return newest.replaces(p) && sameNumbers(p, newest) }), newest)
			}
		}
	}
	return set, nil
}

// repeatedPoints returns the rows whose numbers another row of the same job contradicts.
func repeatedPoints(points []Point) (repeated []Point) {
	earlier := map[PointID][]Point{}
	for _, p := range points {
		if slices.ContainsFunc(earlier[p.PointID], func(old Point) bool { return p.replaces(old) && !sameNumbers(old, p) }) {
			repeated = append(repeated, p)
		}
		earlier[p.PointID] = append(earlier[p.PointID], p)
	}
	return repeated
}

// Covers reports whether the rows of a run's aggregates stand for all of its jobs, as far as some of its artifacts tell.
func Covers(aggregates Set, artifacts []Artifact) bool {
	run := runArtifacts{oldestFirst: newestByName(artifacts)}
	_, producers, stalePoints := run.find(PointsAggregate, pointsPrefix)
	_, _, staleEvals := run.find(EvalsAggregate, evalsPrefix)
	return !stalePoints && !staleEvals && len(aggregates.Points) >= max(len(producers), 1) && len(repeatedPoints(aggregates.Points)) == 0
}

func (r runArtifacts) evals(ctx context.Context) (Set, error) {
	aggregate, _, stale := r.find(EvalsAggregate, evalsPrefix)
	if stale {
		return Set{Problems: []RowFault{{Kind: Unreadable, Source: aggregate[0].Name, Detail: "evals were rerun after it was collected"}}}, nil
	}
	return r.read(ctx, aggregate)
}

func (r runArtifacts) read(ctx context.Context, artifacts []Artifact) (Set, error) {
	var set Set
	for _, a := range artifacts {
		if a.Expired {
			return Set{}, fmt.Errorf("artifact %s: %w", a.Name, ErrExpired)
		}
		data, err := r.download(ctx, a.ID)
		if err != nil {
			return Set{}, fmt.Errorf("artifact %s: %w", a.Name, err)
		}
		rows, err := ReadZip(a.Name, data)
		if err != nil {
			return Set{}, err
		}
		set.Add(rows)
	}
	return set, nil
}
