package project

import (
	"fmt"
	"path"
	"slices"
)

// findMasters sets Dir, Masters and Ignored. base is the project before a change, or nil.
func (p *Project) findMasters(base *Project) error {
	dirs := []string{path.Clean(p.Settings.ProjectDir), "."}
	if base != nil && base.exists() && base.Dir == "." {
		slices.Reverse(dirs)
	}
	first, err := p.mastersIn(dirs[0])
	if err != nil {
		return err
	}
	second, err := p.mastersIn(dirs[1])
	if err != nil {
		return err
	}
	useSecond := anyPresent(second)
	if useSecond && anyPresent(first) {
		// One of the two is a stub or a leftover. The changelog shows which, and failing that the size,
		// although a change stays with its base: adding files must not lead the check away.
		if inFirst, inSecond := p.hasChangelog(dirs[0]), p.hasChangelog(dirs[1]); inFirst != inSecond {
			useSecond = inSecond
		} else {
			useSecond = (base == nil || !base.exists()) && totalSize(second) > totalSize(first)
		}
	}
	p.Dir, p.Masters, p.Ignored = dirs[0], first, second
	if useSecond {
		p.Dir, p.Masters, p.Ignored = dirs[1], second, first
	}
	// A link to one of the project's own masters hides nothing.
	p.Ignored = slices.DeleteFunc(p.Ignored, func(other *Master) bool {
		return other.Absent || slices.ContainsFunc(p.Masters, func(own *Master) bool { return own.Raw != nil && slices.Equal(own.Raw, other.Raw) })
	})
	return nil
}

// mastersIn reads the masters of a project in dir. In the root layout, upstream reads only those that it names.
func (p *Project) mastersIn(dir string) ([]*Master, error) {
	var paths []string
	for _, name := range p.Settings.Masters {
		paths = append(paths, path.Join(dir, name))
	}
	for _, pattern := range p.Settings.MasterPatterns {
		if dir == "." {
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
