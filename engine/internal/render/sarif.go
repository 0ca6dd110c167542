package render

import (
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// The part of SARIF 2.1.0 that a report needs.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name  string      `json:"name"`
				Rules []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
		Properties struct {
			Sweep *report.Sweep `json:"sweep"`
		} `json:"properties,omitzero"`
	}
	sarifRule struct {
		ID string `json:"id"`
	}
	sarifResult struct {
		RuleID  string `json:"ruleId"`
		Level   string `json:"level"`
		Message struct {
			Text string `json:"text"`
		} `json:"message"`
		Locations    []sarifLocation    `json:"locations"`
		Suppressions []sarifSuppression `json:"suppressions,omitempty"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				StartLine   int `json:"startLine"`
				StartColumn int `json:"startColumn"`
			} `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifSuppression struct {
		Kind          string `json:"kind"`
		Justification string `json:"justification"`
	}
)

// SARIF writes a report for code scanning tools.
func SARIF(w io.Writer, r report.Result, catalog i18n.Catalog, lang i18n.Lang) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Properties.Sweep = r.Sweep
	driver := &run.Tool.Driver
	driver.Name, driver.Rules = "klaud-policy", []sarifRule{}
	for _, finding := range r.Findings {
		if rule := (sarifRule{ID: finding.Rule}); !slices.Contains(driver.Rules, rule) {
			driver.Rules = append(driver.Rules, rule)
		}
		run.Results = append(run.Results, sarifResultOf(finding, catalog, lang))
	}
	return JSON(w, sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}})
}

func sarifResultOf(finding report.Finding, catalog i18n.Catalog, lang i18n.Lang) sarifResult {
	result := sarifResult{RuleID: finding.Rule, Level: string(finding.Severity)}
	if finding.Severity == report.Notice {
		result.Level = "note"
	}
	// In a SARIF message, brackets make a link.
	lines := append([]string{finding.In(lang).Message}, notes(finding, catalog, lang)...)
	result.Message.Text = strings.NewReplacer("[", `\[`, "]", `\]`).Replace(strings.Join(lines, "\n"))

	// Code scanning refuses a result without a location, so one about the pull request gets the root.
	var location sarifLocation
	location.Physical.Artifact.URI = "."
	if finding.File != "" {
		location.Physical.Artifact.URI = (&url.URL{Path: finding.File}).String()
	}
	location.Physical.Region.StartLine, location.Physical.Region.StartColumn = max(1, finding.Line), max(1, finding.Column)
	result.Locations = []sarifLocation{location}
	if finding.Waiver != nil {
		result.Suppressions = []sarifSuppression{{Kind: "external", Justification: waiverNote(finding.Waiver, catalog).In(lang)}}
	}
	return result
}
