package start

import (
	"cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
)

// Result is what start did, would do, or refused.
type Result struct {
	// Action is "start", or "none" for a refusal.
	Action   string `json:"action"`
	Outcome  string `json:"outcome,omitempty"`
	Reason   string `json:"reason"`
	ReasonZh string `json:"reason_zh"`
	// Rule is the rule that refused.
	Rule    string `json:"rule,omitempty"`
	Applied bool   `json:"applied"`
	// Pull is the new pull request, or the one that is in the way.
	Pull   int      `json:"pull,omitempty"`
	URL    string   `json:"url,omitempty"`
	Branch string   `json:"branch,omitempty"`
	Files  []string `json:"files,omitempty"`
	Title  string   `json:"title,omitempty"`
	Body   string   `json:"body,omitempty"`
	// Findings are all that the rules found, the refusal included.
	Findings []report.Finding `json:"findings,omitempty"`
}

// Refused reports whether the candidate was not opened and would not be.
func (r Result) Refused() bool { return r.Action == "none" }

func resultOf(seen *observe.Start, verdict decide.StartVerdict) Result {
	if refusal := verdict.Refusal; refusal != nil {
		r := Result{
			Action: "none", Outcome: verdict.Outcome, Rule: refusal.Rule, Findings: verdict.Findings,
			Reason: refusal.Message, ReasonZh: cmp.Or(refusal.MessageZh, refusal.Message),
		}
		if pulls := seen.Input.Pulls; len(pulls) > 0 {
			r.Pull, r.URL = pulls[0].Number, pulls[0].URL
		}
		return r
	}
	o := seen.Opening
	reason := seen.Policy.Text("lifecycle.start", i18n.Values{"keys": o.Keys, "image": o.Image})
	return Result{
		Action: "start", Reason: reason.En, ReasonZh: reason.Zh, Findings: verdict.Findings,
		Branch: o.Branch, Files: o.Files, Title: o.Title, Body: o.Body,
	}
}
