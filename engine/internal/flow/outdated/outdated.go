// Package outdated finds the newest image that can replace each one in use.
package outdated

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/images"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Request says which images to look up, and where.
type Request struct {
	Policy *policy.Policy
	// Project may be nil if Images are given.
	Project *project.Project
	// Images replace those of the project's configs.
	Images   []string
	Source   registry.Source
	Now      time.Time
	Progress io.Writer
}

// Result is the answer for each image.
type Result struct {
	Images []Image `json:"images"`
	// Unread names the files and configs whose images could not be read.
	Unread []string `json:"unread,omitempty"`
}

// Image is one image and its successor.
type Image struct {
	Image string `json:"image"`
	// Newer is nil if there is no successor, or if that is not known.
	Newer         *string    `json:"newer"`
	Status        string     `json:"status"`
	Reason        string     `json:"reason"`
	ReasonZh      string     `json:"reason_zh"`
	Configs       []string   `json:"configs"`
	Architectures []string   `json:"architectures"`
	Date          *time.Time `json:"date"`
	AgeDays       *int       `json:"age_days"`
	NewerDate     *time.Time `json:"newer_date"`
}

// Run asks the registries, and then the policy.
func Run(ctx context.Context, request Request) (Result, error) {
	result, err := inUse(request.Project, request.Images)
	if err != nil {
		return result, err
	}
	wanted := imageref.Request{Now: request.Now, OnlyProven: true}
	for _, image := range result.Images {
		wanted.Wants = append(wanted.Wants, imageref.Want{Image: image.Image, Architectures: image.Architectures})
	}
	seen, err := images.Gather(ctx, request.Policy, request.Source, wanted, request.Progress)
	if err != nil {
		return result, err
	}
	answers, err := decide.Images(ctx, request.Policy, seen)
	if err != nil {
		return result, err
	}
	if len(answers) != len(result.Images) {
		return result, fmt.Errorf("the policy answered for %d of %d images", len(answers), len(result.Images))
	}
	for i, advice := range answers {
		image := &result.Images[i]
		reason := request.Policy.Text(advice.Text, advice.Values)
		image.Status, image.Reason, image.ReasonZh, image.Date = advice.Status, reason.En, reason.Zh, advice.Date
		if advice.Date != nil {
			image.AgeDays = new(max(0, int(request.Now.Sub(*advice.Date).Hours()/24)))
		}
		if advice.Status == "newer" && len(advice.Candidates) > 0 {
			image.Newer, image.NewerDate = &advice.Candidates[0].Image, advice.Candidates[0].Date
		}
	}
	return result, nil
}

// inUse lists the named images in their order, or else those of the configs by name. Each comes with its configs.
func inUse(p *project.Project, named []string) (Result, error) {
	result := Result{Images: []Image{}}
	add := func(image string) {
		if !slices.ContainsFunc(result.Images, func(known Image) bool { return known.Image == image }) {
			result.Images = append(result.Images, Image{Image: image, Configs: []string{}, Architectures: []string{}})
		}
	}
	for _, image := range named {
		add(image)
	}
	if p == nil {
		return result, nil
	}
	architectures, err := images.Architectures(p)
	if err != nil {
		return result, err
	}
	for _, master := range p.Masters {
		if master.Err != nil && !master.Absent {
			result.Unread = append(result.Unread, master.Path)
		}
	}
	for _, key := range p.Keys() {
		config := p.Lookup(key)
		image := config.Image()
		if image == "" {
			result.Unread = append(result.Unread, config.Master.Path+":"+key)
			continue
		}
		if len(named) == 0 {
			add(image)
		}
		for i := range result.Images {
			if listed := &result.Images[i]; listed.Image == image || len(named) > 0 && names(listed.Image, image) {
				listed.Configs = append(listed.Configs, key)
				listed.Architectures = slices.Compact(slices.Sorted(slices.Values(
					append(listed.Architectures, architectures(config.Node().Get("runner").Str())...))))
			}
		}
	}
	if len(named) == 0 {
		slices.SortFunc(result.Images, func(a, b Image) int { return strings.Compare(a.Image, b.Image) })
	}
	return result, p.ReadErr()
}

// names reports whether what a person typed means a config's image. The spelling may differ, and the digest be left out.
func names(typed, image string) bool {
	repository, tag, digest := imageref.Ref(typed).Split()
	usedRepository, usedTag, usedDigest := imageref.Ref(image).Split()
	return repository == usedRepository && tag == usedTag && (digest == "" || digest == usedDigest)
}
