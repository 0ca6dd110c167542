package policytest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// checkTestVersion is the newest format of a check test that this build reads.
const checkTestVersion = 1

// checkTest is the CUE definition #CheckTest.
type checkTest struct {
	Before    map[string]string            `json:"before"`
	Patch     *string                      `json:"patch"`
	PatchFile string                       `json:"patch_file"`
	Pull      *change.Pull                 `json:"pull"`
	Expect    map[string][]expectedFinding `json:"expect"`
}

type expectedFinding struct {
	Severity report.Severity `json:"severity"`
	File     string          `json:"file"`
	Line     int             `json:"line"`
	Message  string          `json:"message"`
}

func isCheckTest(file policy.File) bool {
	root := saved.Outline(file.Data)
	return root.Get("patch") != nil || root.Get("patch_file") != nil || root.Get("before") != nil
}

func (s *suite) runCheck(ctx context.Context, file policy.File) error {
	var test checkTest
	if err := snapshot.RefuseNewer("check test", file.Name, file.Data, checkTestVersion); err != nil {
		return err
	}
	if err := s.policy.Decode("#CheckTest", file.Name, file.Data, &test); err != nil {
		return err
	}
	if err := s.checkExpectedRules(file, test); err != nil {
		return err
	}
	subject, err := s.subjectOf(file, test)
	if err != nil {
		return err
	}
	outcome, err := check.Judge(ctx, subject, s.policy)
	if err != nil {
		return err
	}
	var errs []error
	for _, id := range slices.Sorted(maps.Keys(test.Expect)) {
		found := slices.DeleteFunc(slices.Clone(outcome.Findings), func(finding report.Finding) bool { return finding.Rule != id })
		missing, unexpected := pairUp(test.Expect[id], found)
		for _, i := range missing {
			errs = append(errs, failureAt(file, []string{"expect", id, fmt.Sprint(i)}, "%s does not find this", id))
		}
		for _, finding := range unexpected {
			place := report.Problem{File: finding.File, Line: finding.Line, Column: finding.Column}
			place.Message.En = fmt.Sprintf("%s: %s", finding.Severity, finding.Message)
			errs = append(errs, failureAt(file, []string{"expect", id}, "%s finds what is not expected: %v", id, place))
		}
	}
	return errors.Join(errs...)
}

// checkExpectedRules refuses a test that could not fail.
func (s *suite) checkExpectedRules(file policy.File, test checkTest) error {
	if len(test.Expect) == 0 {
		return failureAt(file, []string{"expect"}, "expect names no rule; to expect nothing of one, write its id with []")
	}
	var errs []error
	ids := s.policy.RuleIDs()
	for _, id := range slices.Sorted(maps.Keys(test.Expect)) {
		switch at := []string{"expect", id}; {
		case !slices.Contains(ids, id):
			errs = append(errs, failureAt(file, at, "there is no rule %q%s", id, suggest.Hint(id, ids)))
		case s.policy.Severity(id) == report.Off:
			errs = append(errs, failureAt(file, at, "%s is off, so it finds nothing; give it a severity, or remove it here", id))
		case !s.policy.JudgesChanges(id):
			errs = append(errs, failureAt(file, at, "%s reads another input than a change, so a patch cannot test it", id))
		}
	}
	return errors.Join(errs...)
}

func (s *suite) subjectOf(file policy.File, test checkTest) (change.Subject, error) {
	patch, err := s.patchOf(file, test)
	if err != nil {
		return change.Subject{}, err
	}
	repository, err := s.projectFiles()
	if err != nil {
		return change.Subject{}, err
	}
	base := maps.Clone(repository)
	for name, text := range test.Before {
		if !fs.ValidPath(name) {
			return change.Subject{}, failureAt(file, []string{"before", name}, "%q is no path from the repository's root", name)
		}
		base[name] = []byte(text)
	}
	head, err := applyPatch(base, patch)
	if err != nil {
		return change.Subject{}, failureAt(file, []string{map[bool]string{true: "patch", false: "patch_file"}[test.Patch != nil]}, "%v", err)
	}
	if test.Pull != nil {
		test.Pull.Number = cmp.Or(test.Pull.Number, 1)
	}
	return change.Subject{Base: base, Head: head, Files: differences(base, head), Pull: test.Pull}, nil
}

func (s *suite) patchOf(file policy.File, test checkTest) (string, error) {
	if (test.Patch == nil) == (test.PatchFile == "") {
		return "", errors.New("give either patch or patch_file")
	}
	if test.Patch != nil {
		return *test.Patch, nil
	}
	patch, err := s.readOwn(path.Join(path.Dir(file.Name), test.PatchFile))
	if err == nil {
		patch, _, err = textfile.Decode(patch)
	}
	if err != nil {
		return "", failureAt(file, []string{"patch_file"}, "%v", err)
	}
	return string(patch), nil
}

// pairUp gives each expectation a finding of its own where it can. It returns the indexes of the
// expectations that are left, and the findings that are.
func pairUp(expected []expectedFinding, found []report.Finding) (missing []int, unexpected []report.Finding) {
	owners := map[int]int{}
	// A loose expectation gives up its finding to a stricter one, if it can take another.
	var assign func(i int, tried map[int]bool) bool
	assign = func(i int, tried map[int]bool) bool {
		for j, finding := range found {
			if tried[j] || !expected[i].fits(finding) {
				continue
			}
			tried[j] = true
			if owner, taken := owners[j]; !taken || assign(owner, tried) {
				owners[j] = i
				return true
			}
		}
		return false
	}
	for i := range expected {
		if !assign(i, map[int]bool{}) {
			missing = append(missing, i)
		}
	}
	for j, finding := range found {
		if _, taken := owners[j]; !taken {
			unexpected = append(unexpected, finding)
		}
	}
	return missing, unexpected
}

func (e expectedFinding) fits(finding report.Finding) bool {
	return cmp.Or(e.Severity, finding.Severity) == finding.Severity && cmp.Or(e.File, finding.File) == finding.File &&
		cmp.Or(e.Line, finding.Line) == finding.Line && strings.Contains(finding.Message, e.Message)
}

// failureAt puts a failure at a path in the data of a test's file.
func failureAt(file policy.File, at []string, format string, args ...any) error {
	root := saved.Outline(file.Data)
	node := yamldoc.Field{Key: root, Value: root}.Locate(at)
	return policy.ProblemAt(file.Name, node.Line, node.Column, format, args...)
}
