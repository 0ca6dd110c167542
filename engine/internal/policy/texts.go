package policy

import (
	"bytes"
	"path"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Texts returns every message template.
func (p *Policy) Texts() i18n.Catalog { return p.catalog() }

// TextsWith returns at least the templates whose id starts with prefix. It parses only the files
// that can hold one, which spares a check a tenth of its time.
func (p *Policy) TextsWith(prefix string) i18n.Catalog {
	catalog, _ := cached(&p.catalogs, prefix, func() (i18n.Catalog, error) {
		return catalogOf(p.filesWhere(func(file File) bool {
			return path.Base(file.Path) == textsFile && (file.Overlay || bytes.Contains(file.Data, []byte(prefix)))
		})), nil
	})
	return catalog
}

// Text fills the message template id.
func (p *Policy) Text(id string, values i18n.Values) i18n.Text {
	return p.catalog().Format(id, values)
}

func (p *Policy) readTexts() i18n.Catalog { return catalogOf(p.files) }

// syntaxTexts explain a broken policy file, whose own texts cannot be relied on.
func syntaxTexts() i18n.Catalog { return catalogOf(BuiltinFiles()) }

// catalogOf skips a file that does not parse; checkTexts reports it.
func catalogOf(files []File) i18n.Catalog {
	catalog := i18n.Catalog{}
	for _, file := range files {
		if path.Base(file.Path) != textsFile {
			continue
		}
		document, err := yamldoc.Parse(file.Data)
		if err != nil {
			continue
		}
		for _, entry := range document.Root.Entries() {
			text := catalog[entry.Key.Text]
			if en := entry.Value.Get("en"); en != nil {
				text.En = en.Text
			}
			if zh := entry.Value.Get("zh"); zh != nil {
				text.Zh = zh.Text
			}
			catalog[entry.Key.Text] = text
		}
	}
	return catalog
}

func (p *Policy) checkTexts() error {
	if !p.overlays(textsFile) {
		return nil
	}
	m, err := p.merge(textsFile)
	if err != nil {
		return err
	}
	schema, err := p.Schema("", "#Texts")
	if err != nil {
		return err
	}
	_, problems := schema.Conform("#Texts", m.root)
	return m.blame(problems)
}
