package policy

import (
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Texts returns every message template.
func (p *Policy) Texts() i18n.Catalog { return p.catalog() }

// TextsAbout returns at least the templates whose id starts with a word and a dot. It is quicker than Texts.
func (p *Policy) TextsAbout(word string) i18n.Catalog {
	catalog, _ := cached(&p.catalogs, word, func() (i18n.Catalog, error) { return p.readTexts(word + "."), nil })
	return catalog
}

// Text fills the message template id.
func (p *Policy) Text(id string, values i18n.Values) i18n.Text {
	return p.textsWith(id).Format(id, values)
}

// textsWith returns a catalog that has id and its neighbours, or else every template.
func (p *Policy) textsWith(id string) i18n.Catalog {
	word, _, _ := strings.Cut(id, ".")
	if catalog := p.TextsAbout(word); catalog[id].En != "" {
		return catalog
	}
	return p.Texts()
}

func (p *Policy) readTexts(holding string) i18n.Catalog {
	layers, _ := p.layers(textsFile, holding) // checkTexts reports a file that does not parse.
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
	schema, err := p.Schema("", "#Texts")
	if err != nil {
		return err
	}
	// The built-in texts are tested, and are too many to check on every run.
	own := *m.root
	own.Fields = slices.DeleteFunc(slices.Clone(own.Fields), func(field yamldoc.Field) bool {
		return !slices.ContainsFunc(m.layers, func(l layer) bool { return l.file.Overlay && l.root.Get(field.Key.Text) != nil })
	})
	_, problems := schema.Conform("#Texts", &own)
	return m.inFiles(problems)
}
