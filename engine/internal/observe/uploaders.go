package observe

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

const (
	// uploadSkew is how long after a job's end its upload may be dated.
	uploadSkew = 5 * time.Second
	// lastSteps is how long a job may go on after it has uploaded its server logs.
	lastSteps = 15 * time.Minute
)

// cutEnd is the hash that replaces the end of a long name, with the word that it cut in two.
var cutEnd = regexp.MustCompile(`[^_-]*-[0-9a-f]{20}$`)

// uploaders works out which job uploaded which server logs, by job id. GitHub does not say, and
// another job's log would give a wrong cause, so an artifact that two jobs could own goes to neither.
func uploaders(parts map[string]namePart, jobs []githubapi.Job, logs []githubapi.Artifact) map[int64]githubapi.Artifact {
	var ran []namedJob
	for _, job := range jobs {
		if job.Runner != "" && !job.Copied() {
			ran = append(ran, namedJob{job, valuesIn(job.Name, parts, func(p namePart) *regexp.Regexp { return p.Job })})
		}
	}
	owners := make([][]int64, len(logs))
	for i, log := range logs {
		owners[i] = possibleOwners(parts, ran, log)
	}
	// A job uploads its server logs once, so one that must own an artifact owns no other.
	owned, contested := map[int64]githubapi.Artifact{}, map[int64]bool{}
	for progress := true; progress; {
		progress = false
		for i, ids := range owners {
			if len(ids) == 1 {
				_, contested[ids[0]] = owned[ids[0]]
				owned[ids[0]], owners[i], progress = logs[i], nil, true
			}
		}
		for i := range owners {
			owners[i] = slices.DeleteFunc(owners[i], func(id int64) bool { _, taken := owned[id]; return taken })
		}
	}
	for id, twice := range contested {
		if twice {
			delete(owned, id)
		}
	}
	return owned
}

// namedJob is a job with the values that its name shows.
type namedJob struct {
	githubapi.Job
	values map[string][]string
}

func possibleOwners(parts map[string]namePart, jobs []namedJob, log githubapi.Artifact) (ids []int64) {
	name := cutEnd.ReplaceAllString(log.Name, "")
	values := valuesIn(name, parts, func(p namePart) *regexp.Regexp { return p.Artifact })
	namesRunner := func(job namedJob) bool { return strings.Contains(name+"_", "_"+job.Runner+"_") }
	runnerShown := slices.ContainsFunc(jobs, namesRunner)
	var lastStepIDs []int64
	for _, job := range jobs {
		running := !log.CreatedAt.Before(job.StartedAt) && !log.CreatedAt.After(job.CompletedAt.Add(uploadSkew))
		if !running || runnerShown && !namesRunner(job) || !agree(job.values, values) {
			continue
		}
		if ids = append(ids, job.ID); job.CompletedAt.Sub(log.CreatedAt) <= lastSteps {
			lastStepIDs = append(lastStepIDs, job.ID)
		}
	}
	if len(lastStepIDs) > 0 {
		return lastStepIDs
	}
	return ids
}

func valuesIn(name string, parts map[string]namePart, pattern func(namePart) *regexp.Regexp) map[string][]string {
	values := map[string][]string{}
	for key, part := range parts {
		if match := pattern(part).FindStringSubmatch(name); match != nil {
			values[key] = strings.Split(match[1], "x")
		}
	}
	return values
}

// agree reports whether two names share a value for every part that both show.
func agree(a, b map[string][]string) bool {
	for key, ours := range a {
		if theirs, shown := b[key]; shown && !slices.ContainsFunc(ours, func(v string) bool { return slices.Contains(theirs, v) }) {
			return false
		}
	}
	return true
}
