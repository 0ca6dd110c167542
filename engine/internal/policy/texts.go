package policy

import (
	"path"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Texts returns every message template.
func (p *Policy) Texts() i18n.Catalog { return p.catalog() }

// Text fills the message template id.
func (p *Policy) Text(id string, values i18n.Values) i18n.Text {
	return p.catalog().Format(id, values)
}

func (p *Policy) readTexts() i18n.Catalog {
	layers, _ := p.layers(textsFile) // checkTexts reports a file that does not parse.
	return catalogOf(layers)
}

// syntaxTexts explain a broken policy file, whose own texts cannot be relied on.
// They are parsed apart, since the broken file may be a built-in one that is being read.
func syntaxTexts() i18n.Catalog {
	var layers []layer
	for _, file := range BuiltinFiles() {
		if path.Base(file.Path) != textsFile {
			continue
		}
		if document, err := yamldoc.ParseEither(file.Data); err == nil {
			layers = append(layers, layer{file, document.Root})
		}
	}
	return catalogOf(layers)
}

func catalogOf(layers []layer) i18n.Catalog {
	catalog := i18n.Catalog{}
	for _, layer := range layers {
		for _, entry := range layer.root.Entries() {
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
	schema, err := p.Schema("")
	if err != nil {
		return err
	}
	_, problems := schema.Conform("#Texts", m.root)
	return m.inFiles(problems)
}
