package engine

import (
	"cmp"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// Finding is one thing that a rule found. Its fields are those of the JSON report.
type Finding = report.Finding

// Compared says which commits a check compared, and how many files differ.
type Compared = report.Compared

// Read says which files or how many results were judged.
type Read = report.Read

// Sweep counts the benchmark jobs and evals that a change starts, and their GPUs.
type Sweep = report.Sweep

// Report is the Result of a check.
type Report struct {
	// Verdict is "pass" or "fail".
	Verdict  string    `json:"verdict"`
	Findings []Finding `json:"findings"`
	// Compared is set by Check, and Read by Validate.
	Compared *Compared `json:"compared,omitempty"`
	Read     *Read     `json:"read,omitempty"`
	// Sweep is set by Check if the change has new changelog entries.
	Sweep  *Sweep `json:"sweep,omitempty"`
	policy *policy.Policy
	// results are shown as tables above the findings.
	results results.Comparison
}

func newReport(findings []Finding, p *policy.Policy) Report {
	r := report.New(findings)
	return Report{Verdict: string(r.Verdict), Findings: r.Findings, policy: p}
}

// Failed tells whether any finding is an error.
func (r Report) Failed() bool { return r.Verdict == string(report.Fail) }

// Write writes the report as text, json, github, markdown or sarif.
func (r Report) Write(w io.Writer, output Output) error {
	plain, style := report.New(r.Findings), output.style()
	plain.Compared, plain.Sweep, plain.Read = r.Compared, r.Sweep, cmp.Or(r.Read, resultsRead(r.results))
	if output.Format == "json" {
		for i, finding := range plain.Findings {
			plain.Findings[i] = finding.In(style.Lang)
		}
		return render.JSON(w, plain)
	}
	if r.policy == nil {
		r.policy = policy.Builtin()
	}
	if err := r.writeDeltas(w, output); err != nil {
		return err
	}
	switch catalog := r.policy.TextsAbout("report"); output.Format {
	case "", "text":
		return render.Text(w, plain, catalog, style)
	case "github":
		return render.GitHub(w, plain, catalog, style.Lang)
	case "markdown":
		return render.Markdown(w, plain, catalog)
	case "sarif":
		return render.SARIF(w, plain, catalog, style.Lang)
	}
	return usagef("unknown format %q", output.Format)
}

// resultsRead counts the results of a comparison. It returns nil if there are none.
func resultsRead(c results.Comparison) *Read {
	var read Read
	count := func(total *int, measured, hasBaseline bool) {
		if measured {
			*total++
		}
		if measured && hasBaseline {
			read.WithBaseline++
		}
	}
	for _, point := range c.Points {
		count(&read.Points, point.Result != nil, point.Baseline != nil)
	}
	for _, eval := range c.Evals {
		count(&read.Evals, eval.Result != nil, eval.Baseline != nil)
	}
	if read.Points+read.Evals == 0 {
		return nil
	}
	return &read
}
