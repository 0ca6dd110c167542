package policy_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestTheBuiltinTemplatesPassAnOverlaysChecks(t *testing.T) {
	var copies []policy.File
	for _, file := range policy.Builtin().Templates() {
		file.Overlay = true
		copies = append(copies, file)
	}
	if _, err := policy.LoadFiles(copies); err != nil || len(copies) == 0 {
		t.Errorf("%d templates: %v", len(copies), err)
	}
}

func TestATemplatesMistakeHasItsLine(t *testing.T) {
	for source, want := range map[string]string{
		`{{if .why}}`:                                           "unexpected EOF",
		`{{$nothing}}`:                                          "undefined variable",
		`{{if false}}{{.outcom}}{{end}}`:                        `did you mean "outcome"`,
		`{{range .runs}}{{.why}}{{end}}`:                        `no field "why"`,
		`{{range .runs}}{{else}}{{.url}}{{end}}`:                `no field "url"`,
		`{{range $i, $run := .runs}}{{$run.id}}{{end}}`:         `no field "id"`,
		`{{with .why}}{{.en}}{{end}}`:                           `no field "en"`,
		`{{define "a"}}{{.x}}{{end}}{{include "a" .}}`:          `no field "x"`,
		`{{define "unused"}}a{{end}}`:                           "nothing renders",
		`{{template "absent" .}}`:                               "does not define",
		`{{define "a"}}{{template "a"}}{{end}}{{template "a"}}`: "cannot call itself",
		`{{if false}}{{.why | printf "%s"}}{{end}}`:             `no function "printf"`,
		`{{slice .why 1}}`:                                      `no function "slice"`,
		`{{index .why 1}}`:                                      `no function "index"`,
		`{{js .why}}`:                                           `no function "js"`,
		`{{eq .outcome 1}}`:                                     "string is needed",
		`{{not}}`:                                               "takes 1 arguments",
		`{{range 1000000000}}{{end}}`:                           "list is needed",
		`{{.runs}}`:                                             "of type list",
		`{{text "reports.cleanop"}}`:                            `did you mean "reports.cleanup"`,
		`{{text "reports.cleanup"}}`:                            `needs the value "outcome"`,
		`<!-- klaud-outcome -->`:                                "HTML comment",
	} {
		_, err := policy.LoadFiles([]policy.File{{Path: "reports/outcome.tmpl", Name: "mine.tmpl", Data: []byte("Done.\n" + source), Overlay: true}})
		if err == nil || !strings.HasPrefix(err.Error(), "mine.tmpl:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
	_, err := policy.LoadFiles([]policy.File{{Path: "reports/outcom.tmpl", Name: "mine.tmpl", Data: []byte("Done."), Overlay: true}})
	if want := `mine.tmpl:1:1: nothing renders a template called "outcom"; did you mean "outcome"?`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
