// Package prose writes what people read: a candidate's body, its attempt and
// lifecycle comments, and tables of results. The words and layouts are texts
// in policy/reports; this package fills them and keeps quoted text inert.
package prose

import (
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/texts"
)

// MaxBytes bounds a body or a comment, with room under GitHub's 65,536 characters.
const MaxBytes = 60_000

// lineBreak ends a Markdown line without ending its paragraph.
const lineBreak = "  \n"

type values = texts.Values

// Texts supplies templates by id. A policy is one.
type Texts interface {
	Text(id string, values texts.Values) report.Text
}

// Settings is the setting "reports".
type Settings struct {
	// Engines maps a word of a framework's name to the engine's own spelling.
	Engines map[string]string `json:"engines"`
	// Secrets holds the patterns to mask, by name.
	Secrets map[string]string `json:"secrets"`
}

// Writer writes the reports of one repository.
type Writer struct {
	*Masker
	texts    Texts
	settings Settings
	names    results.Names
	repoURL  string
}

// New returns a writer that links to runs under repoURL, and that masks the
// given secrets as well as the settings' patterns.
func New(templates Texts, settings Settings, names results.Names, repoURL string, secrets ...string) (*Writer, error) {
	masker, err := NewMasker(settings.Secrets, secrets...)
	if err != nil {
		return nil, err
	}
	return &Writer{masker, templates, settings, names, strings.TrimRight(repoURL, "/")}, nil
}

func (w *Writer) text(id string, fill values) report.Text {
	return w.texts.Text("reports."+id, fill)
}

// bilingual puts the Chinese half in a collapsed block under the English.
func (w *Writer) bilingual(text report.Text) string {
	return w.text("bilingual", values{"english": text.En, "chinese": text.Zh}).En
}

// paragraphs joins the parts that are not empty.
func paragraphs(parts ...string) string { return joinPresent("\n\n", parts) }

func joinPresent(separator string, parts []string) string {
	var present []string
	for _, part := range parts {
		if part != "" {
			present = append(present, part)
		}
	}
	return strings.Join(present, separator)
}

// joinTexts joins each language's parts that are not empty.
func joinTexts(separator string, parts ...report.Text) report.Text {
	var en, zh []string
	for _, part := range parts {
		en, zh = append(en, part.En), append(zh, part.Zh)
	}
	return report.Text{En: joinPresent(separator, en), Zh: joinPresent(separator, zh)}
}

// english is a part that the Chinese half leaves out, as it does tables.
func english(part string) report.Text { return report.Text{En: part} }

func within(what, markdown string) (string, error) {
	if len(markdown) > MaxBytes {
		return "", fmt.Errorf("the %s would take %d bytes, and GitHub's limit leaves %d", what, len(markdown), MaxBytes)
	}
	return markdown, nil
}
