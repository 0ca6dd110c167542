package simulate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// release is an image that the scenario has published.
type release struct {
	date time.Time
	// fails is the class of failure of its runs, or "".
	fails string
}

func withoutDigest(image string) string {
	name, _, _ := strings.Cut(imageref.Ref(image).Standard(), "@")
	return name
}

func (w *fleetWorld) scheduleReleases(end time.Time) {
	for _, r := range w.Scenario.Releases {
		for date := w.began.Add(days(r.Day)); date.Before(end); date = date.Add(days(r.EveryDays)) {
			w.at(date, func(context.Context) error { return w.release(r, date) })
			if r.EveryDays == 0 || r.Image != "" {
				break
			}
		}
	}
}

func (w *fleetWorld) release(r Release, date time.Time) error {
	images := []string{withoutDigest(r.Image)}
	if r.Image == "" {
		images = w.successors(r.Repository, date)
	}
	if len(images) == 0 {
		return fmt.Errorf("releases: no planned family has an image with %q in its name and a version, date or commit in its tag", r.Repository)
	}
	for _, image := range images {
		w.registry.Add(image, date)
		w.releases[image] = release{date, r.Fails}
	}
	detail := fmt.Sprintf("%d images, such as %s", len(images), images[0])
	if len(images) == 1 {
		detail = images[0]
	}
	if r.Fails != "" {
		detail += "; their runs fail as " + r.Fails
	}
	w.note("registry", "release", detail)
	return nil
}

// successors makes up the next tag of each image that the tree began with, of those whose repositories contain a text.
func (w *fleetWorld) successors(part string, date time.Time) []string {
	// The versions of a repository move together, from above the highest in use.
	highest, images := map[string][]int{}, map[string]bool{}
	for _, f := range w.families {
		for _, image := range f.Images {
			if repository, tag, _ := imageref.Ref(image).Split(); strings.Contains(repository, part) {
				images[withoutDigest(image)] = true
				highest[repository] = slices.MaxFunc([][]int{highest[repository], versionOf(tag)}, slices.Compare)
			}
		}
	}
	next := map[string]bool{}
	for image := range images {
		w.editions[image]++
		repository, old, _ := imageref.Ref(image).Split()
		tag := redated(old, date)
		if top := highest[repository]; top != nil {
			tag = leadingVersion().ReplaceAllString(tag, fmt.Sprintf("${1}%d.%d.0", top[0], top[1]+w.editions[image]))
		}
		if tag != old {
			next[repository+":"+tag] = true
		}
	}
	return slices.Sorted(maps.Keys(next))
}

var leadingVersion = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(v?)(\d{1,9})\.(\d{1,9})\.\d+(?:-?rc\d+)?(?:\.post\d+)?(?:\.dev\d+)?`)
})

// versionOf returns the first two numbers of a tag's version, or nil.
func versionOf(tag string) []int {
	found := leadingVersion().FindStringSubmatch(tag)
	if found == nil {
		return nil
	}
	major, _ := strconv.Atoi(found[2]) // Nine digits always fit.
	minor, _ := strconv.Atoi(found[3])
	return []int{major, minor}
}

// redated gives a tag the date and the commit of a build on some day, if it has those parts.
func redated(tag string, date time.Time) string {
	stamp := regexp.MustCompile(`20\d\d[01]\d[0-3]\d`)
	tag = regexp.MustCompile(`\b[0-9a-f]{7,40}$`).ReplaceAllStringFunc(tag, func(hex string) string {
		if stamp.FindString(hex) == hex {
			return hex
		}
		return fmt.Sprintf("%x", sha256.Sum256([]byte(date.String())))[:len(hex)]
	})
	return stamp.ReplaceAllString(tag, date.Format("20060102"))
}
