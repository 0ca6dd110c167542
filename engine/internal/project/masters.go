package project

import (
	"fmt"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// mastersIn reads the masters of a project in dir.
func (p *Project) mastersIn(dir string, layout policy.Layout) ([]*Master, error) {
	var paths []string
	for _, name := range p.Settings.Masters {
		paths = append(paths, path.Join(dir, name))
	}
	for _, pattern := range p.Settings.MasterPatterns {
		if !layout.Traits[string(AnyMaster)] {
			break
		}
		pattern = path.Join(dir, pattern)
		if _, err := path.Match(pattern, ""); err != nil {
			return nil, fmt.Errorf("repository.master_patterns: %q: %w", pattern, err)
		}
		listed, err := p.Tree.List(path.Dir(pattern))
		if err != nil {
			return nil, err
		}
		for _, name := range listed {
			if matched, _ := path.Match(pattern, name); matched && !slices.Contains(paths, name) {
				paths = append(paths, name)
			}
		}
	}
	masters := make([]*Master, len(paths))
	for i, name := range paths {
		masters[i] = &Master{File: p.ReadFile(name)}
	}
	return masters, nil
}

func (p *Project) hasChangelog(dir string) bool {
	return !p.ReadFile(path.Join(dir, p.Settings.Changelog)).Absent
}

func anyPresent(masters []*Master) bool {
	return slices.ContainsFunc(masters, func(master *Master) bool { return !master.Absent })
}

func totalSize(masters []*Master) int {
	size := 0
	for _, master := range masters {
		size += len(master.Raw)
	}
	return size
}
