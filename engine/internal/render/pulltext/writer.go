// Package pulltext writes what people read: a candidate's body, its attempt and
// lifecycle comments, and tables of results. The layouts are templates in
// policy/reports; this package gives them their data, keeps quoted text inert,
// and writes the hidden records.
package pulltext

import (
	"fmt"
	"strings"
	"text/template"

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
	lengths  lengthSettings
	names    results.Names
	repoURL  string
	// effective differs from builtin when overlaid is set.
	effective, builtin map[string]*template.Template
	overlaid           bool
}

// New returns a writer that links to runs under repoURL, and that masks the
// given secrets as well as the settings' patterns.
func New(p *policy.Policy, repoURL string, secrets ...string) (w *Writer, err error) {
	w = &Writer{texts: p.Texts(), repoURL: strings.TrimRight(repoURL, "/")}
	if err = p.Setting("reports", &w.settings); err != nil {
		return nil, err
	}
	if err = p.Setting("results.duration", &w.lengths); err != nil {
		return nil, err
	}
	if w.names, err = p.ResultNames(); err != nil {
		return nil, err
	}
	if w.Masker, err = NewMasker(w.settings.Secrets, secrets...); err != nil {
		return nil, err
	}
	if w.builtin, err = w.parse(policy.Builtin()); err != nil {
		return nil, err
	}
	w.effective, err = w.parse(p)
	return w, err
}

func (w *Writer) parse(p *policy.Policy) (templates map[string]*template.Template, err error) {
	templates = map[string]*template.Template{}
	for name, file := range p.Templates() {
		w.overlaid = w.overlaid || file.Overlay
		templates[name], err = template.New(file.Name).Option("missingkey=error").Funcs(w.functions(nil, i18n.English)).Parse(string(file.Data))
		if err != nil {
			return nil, err
		}
	}
	return templates, nil
}

func (w *Writer) text(id string, fill values) i18n.Text {
	return w.texts.Format("reports."+id, fill)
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

func within(what, markdown string) (string, error) {
	if len(markdown) > MaxBytes {
		return "", fmt.Errorf("the %s would take %d bytes, and GitHub's limit leaves %d", what, len(markdown), MaxBytes)
	}
	return markdown, nil
}
