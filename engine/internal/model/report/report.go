// Package report holds findings and the verdict that follows from them.
package report

import (
	"cmp"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Severity says how much a finding matters. Only Error fails a check.
type Severity string

// The severities, from least to most severe.
const (
	Off     Severity = "off"
	Notice  Severity = "notice"
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Finding is one thing that a rule found.
type Finding struct {
	Rule      string   `json:"rule"`
	Severity  Severity `json:"severity"`
	Message   string   `json:"message"`
	Help      string   `json:"help"`
	MessageZh string   `json:"message_zh,omitempty"`
	HelpZh    string   `json:"help_zh,omitempty"`
	// File is relative to the repository root. Line and Column count from 1.
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	// Source is the text of that line.
	Source string `json:"source,omitempty"`
	// Configs are the config keys that the finding is about.
	Configs []string `json:"configs,omitempty"`
	// LoweredBy says why the finding is less severe than its rule. The rule's setting "enforce" takes these reasons.
	LoweredBy []string `json:"lowered_by,omitempty"`
	// Waiver is set when the finding was excused.
	Waiver *Waiver `json:"waiver,omitempty"`
	// Path is the place in File's data that the rule named, until it is turned into a position.
	Path []string `json:"-"`
}

// Waiver says who excused a finding, and why.
type Waiver struct {
	By     string `json:"by"`
	Reason string `json:"reason"`
	Until  string `json:"until,omitempty"`
}

// In returns the finding with Message and Help in lang.
func (f Finding) In(lang i18n.Lang) Finding {
	f.Message = i18n.Text{En: f.Message, Zh: f.MessageZh}.In(lang)
	f.Help = i18n.Text{En: f.Help, Zh: f.HelpZh}.In(lang)
	return f
}

// Verdict is the answer of a check.
type Verdict string

// The two verdicts.
const (
	Pass Verdict = "pass"
	Fail Verdict = "fail"
)

// Result is a verdict with the findings behind it.
type Result struct {
	Verdict  Verdict   `json:"verdict"`
	Findings []Finding `json:"findings"`
	// Compared is set by a check of a change, and Read by the commands that judge files.
	Compared *Compared `json:"compared,omitempty"`
	Read     *Read     `json:"read,omitempty"`
	// Sweep is set by a check of a change that has new changelog entries.
	Sweep *Sweep `json:"sweep,omitempty"`
}

// Compared says what a check compared with what.
type Compared struct {
	Base Revision `json:"base"`
	// Head has no SHA if it is the working tree.
	Head      Revision `json:"head"`
	MergeBase string   `json:"merge_base"`
	// Files counts those that differ between the merge base and the head.
	Files int `json:"files"`
}

// Revision is a commit, and its name if it has one.
type Revision struct {
	Name string `json:"name,omitempty"`
	SHA  string `json:"sha,omitempty"`
}

// Read says what was judged: the files of a tree, or results.
type Read struct {
	// Files are paths from the repository's root, and Configs counts what their masters hold.
	Files   []string `json:"files,omitempty"`
	Configs int      `json:"configs,omitempty"`
	// AsNew counts the files of a tree that was judged as if it were new.
	AsNew int `json:"as_new,omitempty"`
	// Points and Evals count results, and WithBaseline those of both kinds that had something to be compared with.
	Points       int `json:"points,omitempty"`
	Evals        int `json:"evals,omitempty"`
	WithBaseline int `json:"with_baseline,omitempty"`
}

// New orders findings by place and derives the verdict.
func New(findings []Finding) Result {
	r := Result{Verdict: Pass, Findings: append([]Finding{}, findings...)}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Message, b.Message))
	})
	if r.Count(Error) > 0 {
		r.Verdict = Fail
	}
	return r
}

// Count returns the number of findings of one severity.
func (r Result) Count(severity Severity) int {
	count := 0
	for _, finding := range r.Findings {
		if finding.Severity == severity {
			count++
		}
	}
	return count
}

// Failed tells whether any finding is an error.
func (r Result) Failed() bool { return r.Verdict == Fail }
