package pulltext

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// draft is one body or comment being written. Templates see a placeholder for
// each quoted value, which [draft.finish] replaces.
type draft struct {
	*Writer
	templates map[string]*template.Template
	quotes    []quote
	err       error
}

// write drafts a text of at most room bytes. If an overlay's template fails or
// is too long, the built-in ones write the text and say so: a comment must not
// be lost, because its hidden record is the candidate's state.
func (w *Writer) write(room int, compose func(*draft) string) string {
	d := &draft{Writer: w, templates: w.effective}
	text := d.finish(compose(d))
	if d.err == nil && len(text) <= room || !w.overlaid {
		return text
	}
	if d.err == nil {
		d.err = fmt.Errorf("the text would take %d bytes, and %d are free", len(text), room)
	}
	builtin := &draft{Writer: w, templates: w.builtin}
	why := w.text("template-failed", values{"error": builtin.code(d.err.Error())})
	return builtin.finish(paragraphs(compose(builtin), why.En, why.Zh))
}

// comment puts a hidden record in front of a text, and fails if that is too long.
func (w *Writer) comment(hidden string, compose func(*draft) string) (string, error) {
	return within("comment", hidden+w.write(MaxBytes-len(hidden), compose))
}

// bilingual renders a template in English, and in Chinese in a collapsed block below.
func (d *draft) bilingual(name string, data func(i18n.Lang) values) string {
	half := func(lang i18n.Lang) string { return d.render(name, lang, data(lang)) }
	return d.text("bilingual", values{"english": half(i18n.English), "chinese": half(i18n.Chinese)}).En
}

func (d *draft) render(name string, lang i18n.Lang, data values) string {
	t, err := d.templates[name].Clone()
	var text string
	if err == nil {
		text, err = execute(t.Funcs(d.functions(t, lang)), t.Name(), data)
	}
	d.err = errors.Join(d.err, err)
	return text
}

// functions are those that policy/template_functions.go lets a template call.
func (w *Writer) functions(t *template.Template, lang i18n.Lang) template.FuncMap {
	return template.FuncMap{
		"english":    func() bool { return lang == i18n.English },
		"paragraphs": paragraphs,
		"lines":      func(parts ...string) string { return joinPresent(lineBreak, parts) },
		"include":    func(name string, data any) (string, error) { return execute(t, name, data) },
		"notes":      func(name string, rows []values) (string, error) { return w.notes(t, name, rows) },
		"hasText":    func(id string) bool { return w.texts[id].En != "" },
		"text": func(id string, pairs ...any) string {
			fill := values{}
			for pair := range slices.Chunk(pairs, 2) {
				fill[fmt.Sprint(pair[0])] = pair[len(pair)-1]
			}
			return w.texts.Format(id, fill).In(lang)
		},
	}
}

// notes runs a template for each row, takes each line as a reason, and gives one note for each reason.
func (w *Writer) notes(t *template.Template, name string, rows []values) (string, error) {
	var reasons []string
	labels := map[string][]string{}
	for _, row := range rows {
		text, err := execute(t, name, row)
		if err != nil {
			return "", err
		}
		for reason := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' }) {
			if labels[reason] == nil {
				reasons = append(reasons, reason)
			}
			labels[reason] = append(labels[reason], fmt.Sprint(row["label"]))
		}
	}
	for i, reason := range reasons {
		named := strings.Join(labels[reason], ", ")
		if len(labels[reason]) == len(rows) {
			named = w.text("note.all-rows", nil).En
		}
		reasons[i] = w.text("note", values{"labels": named, "reason": reason}).En
	}
	return strings.Join(reasons, lineBreak), nil
}

// execute drops the blank lines around a template's output.
func execute(t *template.Template, name string, data any) (string, error) {
	var out strings.Builder
	err := t.ExecuteTemplate(&out, name, data)
	return strings.Trim(out.String(), "\n"), err
}
