// Package pulltext writes what people read: a candidate's body, its attempt and
// lifecycle comments, and tables of results. The words and layouts are texts
// in policy/reports; this package fills them and keeps quoted text inert.
package pulltext

import (
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// MaxBytes bounds a body or a comment, with room under GitHub's 65,536 characters.
const MaxBytes = 60_000

// lineBreak ends a Markdown line without ending its paragraph.
const lineBreak = "  \n"

type values = i18n.Values

// settings is the setting "reports".
type settings struct {
	Engines map[string]string `json:"engines"`
	Secrets map[string]string `json:"secrets"`
}

// Writer writes the reports of one repository.
type Writer struct {
	*Masker
	texts    i18n.Catalog
	settings settings
	names    results.Names
	repoURL  string
}

// New returns a writer that links to runs under repoURL, and that masks the
// given secrets as well as the settings' patterns.
func New(p *policy.Policy, repoURL string, secrets ...string) (w *Writer, err error) {
	w = &Writer{texts: p.Texts(), repoURL: strings.TrimRight(repoURL, "/")}
	if err = p.Setting("reports", &w.settings); err != nil {
		return nil, err
	}
	if w.names, err = p.ResultNames(); err != nil {
		return nil, err
	}
	if w.Masker, err = NewMasker(w.settings.Secrets, secrets...); err != nil {
		return nil, err
	}
	return w, nil
}

func (w *Writer) text(id string, fill values) i18n.Text {
	return w.texts.Format("reports."+id, fill)
}

// bilingual puts the Chinese half in a collapsed block under the English.
func (w *Writer) bilingual(text i18n.Text) string {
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
func joinTexts(separator string, parts ...i18n.Text) i18n.Text {
	var en, zh []string
	for _, part := range parts {
		en, zh = append(en, part.En), append(zh, part.Zh)
	}
	return i18n.Text{En: joinPresent(separator, en), Zh: joinPresent(separator, zh)}
}

// english is a part that the Chinese half leaves out, as it does tables.
func english(part string) i18n.Text { return i18n.Text{En: part} }

func within(what, markdown string) (string, error) {
	if len(markdown) > MaxBytes {
		return "", fmt.Errorf("the %s would take %d bytes, and GitHub's limit leaves %d", what, len(markdown), MaxBytes)
	}
	return markdown, nil
}
