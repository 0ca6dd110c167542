package policytest

import (
	"maps"
	"math"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Coverage is the share of Rego lines that the Rego tests, check tests and saved decisions evaluate. It counts the
// overlay's rules, and the built-in ones when their tests ran.
type Coverage struct {
	Percent float64        `json:"percent"`
	Files   []FileCoverage `json:"files"`
}

// FileCoverage is the coverage of one file.
type FileCoverage struct {
	File    string  `json:"file"`
	Percent float64 `json:"percent"`
	// Uncovered lists the numbers of the lines that no test reached.
	Uncovered []int `json:"uncovered"`
	overlay   bool
}

func (s *suite) coverage() (*Coverage, error) {
	all, err := s.policy.Modules(false)
	if err != nil {
		return nil, err
	}
	counted, overlay := map[string]*ast.Module{}, map[string]bool{}
	for _, file := range s.policy.Files(".") {
		if module := all[file.Name]; module != nil && len(module.Rules) > 0 && (file.Overlay || s.Builtin) {
			counted[file.Name], overlay[file.Name] = module, file.Overlay
		}
	}
	var total *Coverage
	var covered, uncovered int
	report := s.cover.Report(counted)
	for _, name := range slices.Sorted(maps.Keys(counted)) {
		lines := report.Files[name]
		if lines == nil {
			continue
		}
		file := FileCoverage{File: name, Uncovered: []int{}, overlay: overlay[name]}
		for _, span := range lines.NotCovered {
			for row := span.Start.Row; row <= span.End.Row; row++ {
				file.Uncovered = append(file.Uncovered, row)
			}
		}
		file.Uncovered = slices.Compact(slices.Sorted(slices.Values(file.Uncovered)))
		file.Uncovered = append([]int{}, file.Uncovered...)
		file.Percent = percent(lines.CoveredLines, lines.NotCoveredLines)
		covered, uncovered = covered+lines.CoveredLines, uncovered+lines.NotCoveredLines
		if total == nil {
			total = &Coverage{}
		}
		total.Files, total.Percent = append(total.Files, file), percent(covered, uncovered)
	}
	return total, nil
}

// percent rounds down, so that 100 means every line.
func percent(covered, uncovered int) float64 {
	return math.Floor(1000*float64(covered)/float64(max(1, covered+uncovered))) / 10
}
