package change

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Survey lists the files of a tree that the schemas apply to. Its facts hold the problems that
// GatherTree leaves out: those of the eval floors, and masters outside the project.
func Survey(t tree.Tree, p *policy.Policy) (Facts, report.Read, error) {
	whole, err := project.Open(t, p)
	if err != nil {
		return Facts{}, report.Read{}, err
	}
	var files []project.File
	for _, master := range whole.Masters {
		files = append(files, master.File)
	}
	read := report.Read{Configs: len(whole.Keys())}
	for _, file := range append(files, runnersFile(whole), whole.ReadFile(whole.ChangelogPath()), whole.FloorsFile()) {
		if !file.Absent {
			read.Files = append(read.Files, file.Path)
		}
	}
	g := newGatherer(whole, whole)
	g.addIgnoredMasters()
	problems, err := FloorsProblems(whole)
	g.input.Problems = append(g.input.Problems, problems...)
	return Facts{Input: g.input, Head: whole}, read, err
}
