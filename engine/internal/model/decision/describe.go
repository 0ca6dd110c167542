package decision

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// String says exactly what the step writes, in a line and, for some steps, indented details.
// It holds other people's text as it is.
func (s Step) String() string {
	switch s.Do {
	case DoRecord:
		return fmt.Sprintf("record %s at %.12s in the ledger comment", s.Record.Action, s.Record.Head)
	case DoReport:
		return s.Report.describe()
	case DoEvidence, DoCleanup, DoOutcome:
		return "post the " + s.Do + " comment"
	case DoUse:
		return fmt.Sprintf("comment /use %d", s.Run)
	case DoStatus:
		return "set the status label: " + strings.Join(slices.Concat(prefixed("+", s.Add), prefixed("-", s.Remove)), " ")
	case DoLabel:
		return "add the label " + s.Name
	case DoUnlabel:
		return "remove the label " + s.Name
	case DoDispatch:
		return withDetails("dispatch "+s.Workflow, s.inputLines())
	case DoRerun:
		return fmt.Sprintf("rerun the failed and cancelled jobs of run %d attempt %d", s.Run, s.Attempt)
	case DoCancel:
		return fmt.Sprintf("cancel run %d", s.Run)
	case DoCommit:
		return withDetails(fmt.Sprintf("commit and push %q", s.Message), s.changeLines())
	case DoReady:
		return "mark the pull request ready for review"
	case DoClose:
		return "close the pull request"
	case DoDeleteBranch:
		return "delete the branch, if it is still at the head"
	case DoRelease:
		return "release the family's claim"
	}
	return s.Do
}

func (c AttemptComment) describe() string {
	line := fmt.Sprintf("report run %d attempt %d as %s", c.Run, c.Attempt, c.Status)
	if c.Replaces > 0 {
		line += fmt.Sprintf(", in the comment of attempt %d", c.Replaces)
	}
	return line
}

func (s Step) inputLines() []string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(s.Inputs)) {
		lines = append(lines, name+": "+s.Inputs[name])
	}
	return lines
}

func (s Step) changeLines() []string {
	var lines []string
	for _, move := range s.Knobs {
		lines = append(lines, fmt.Sprintf("%s %s: %v → %v", move.File, move.At, move.From, move.To))
	}
	if s.Entry != nil {
		lines = append(lines, "config-keys: "+strings.Join(s.Entry.Keys, ", "))
		if len(s.Entry.Scenarios) > 0 {
			lines = append(lines, "scenario-type: "+strings.Join(s.Entry.Scenarios, ", "))
		}
		lines = append(lines, "description: "+s.Entry.Description, "pr-link: "+s.Entry.Link)
	}
	if s.Merge != "" {
		lines = append(lines, fmt.Sprintf("merges %.12s, with our changelog entry last", s.Merge))
	}
	return lines
}

func withDetails(line string, details []string) string {
	return strings.Join(append([]string{line}, prefixed("  ", details)...), "\n")
}

func prefixed(prefix string, items []string) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = prefix + item
	}
	return out
}
