package change

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

const sweepQuery = "data.klaud.sweep_size.clusters"

// sizeInput is #SweepSizeInput in the schema.
type sizeInput struct {
	Layout  project.Layout        `json:"layout"`
	Entries []sizeEntry           `json:"entries"`
	Configs map[string]sizeConfig `json:"configs"`
}

type sizeEntry struct {
	Value   map[string]any `json:"value"`
	Configs []string       `json:"configs"`
}

type sizeConfig struct {
	Head any `json:"head"`
	Base any `json:"base,omitempty"`
}

// AddSweep adds to the input the size of the sweep that the new entries start, if there are any.
func (f *Facts) AddSweep(ctx context.Context) error {
	changelog := f.Input.Changelog
	if len(changelog.Added) == 0 && changelog.EntriesKnown {
		return nil
	}
	sweep := &report.Sweep{Clusters: []report.ClusterJobs{}, Uncounted: []string{}}
	in := sizeInput{Layout: f.Head.Layout, Entries: []sizeEntry{}, Configs: map[string]sizeConfig{}}
	for _, entry := range changelog.Added {
		sweep.Uncounted = append(sweep.Uncounted, f.addToSize(&in, entry)...)
	}
	// A field that the schema refuses is left out of its entry, and may have been one that narrows the sweep.
	if !changelog.EntriesKnown || slices.ContainsFunc(f.Input.Problems, func(problem report.Problem) bool {
		return problem.Rule == "changelog/schema" && !problem.Advisory && len(problem.Path) > 0 &&
			!slices.Contains([]string{"description", "pr-link"}, problem.Path[0])
	}) {
		sweep.Uncounted, in.Configs = append(sweep.Uncounted, changelog.File), nil
	}
	slices.Sort(sweep.Uncounted)
	sweep.Uncounted, f.Input.Sweep = slices.Compact(sweep.Uncounted), sweep
	if len(in.Configs) == 0 {
		return nil
	}
	var clusters []report.ClusterJobs
	err := f.Head.Policy.Eval(ctx, sweepQuery, in, &clusters)
	for _, cluster := range clusters {
		sweep.Add(cluster)
	}
	return err
}

// addToSize adds an entry and its configs, and returns the keys that cannot be counted.
func (f *Facts) addToSize(in *sizeInput, entry AddedEntry) (uncounted []string) {
	if entry.Value["retired"] == true {
		return nil
	}
	counted, seen := sizeEntry{Value: entry.Value, Configs: []string{}}, map[string]bool{}
	for _, pattern := range entry.Keys {
		if pattern.Field != "config-keys" {
			continue
		}
		if len(pattern.Head) == 0 || !f.Input.ConfigsKnown && pattern.Head[0] != pattern.Pattern {
			uncounted = append(uncounted, pattern.Pattern)
		}
		for _, key := range pattern.Head {
			if seen[key] {
				continue
			}
			seen[key] = true
			if config, known := f.configToSize(key, entry, in.Configs[key]); known {
				in.Configs[key], counted.Configs = config, append(counted.Configs, key)
			} else {
				uncounted = append(uncounted, key)
			}
		}
	}
	in.Entries = append(in.Entries, counted)
	return uncounted
}

func (f *Facts) configToSize(key string, entry AddedEntry, config sizeConfig) (_ sizeConfig, known bool) {
	change := f.Input.Configs[key]
	config.Head = valueOf(change.Head, f.Head.Lookup(key))
	if entry.Value["append-only"] != true {
		return config, config.Head != nil
	}
	config.Base = valueOf(change.Base, f.Base.Lookup(key))
	return config, config.Head != nil && config.Base != nil
}

// valueOf returns a config's value, also where only our own schema objects to it. It is nil for a broken config.
func valueOf(side *ConfigSide, config *project.Config) any {
	if side != nil && side.Value != nil {
		return side.Value
	}
	if config == nil {
		return nil
	}
	value, _ := config.Data()
	return value
}
