package engine

import (
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// Finding is one thing that a rule found. Its fields are those of the JSON report.
type Finding = report.Finding

// Report is the Result of a check.
type Report struct {
	// Verdict is "pass" or "fail".
	Verdict  string    `json:"verdict"`
	Findings []Finding `json:"findings"`
	policy   *policy.Policy
	// compared is shown as tables above the findings.
	compared results.Comparison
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
	switch catalog := r.policy.Texts(); output.Format {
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
