package i18n

import (
	"regexp"
	"strings"
)

// Word returns the name of an action, an outcome or a state for use in a sentence. An unknown name stays as it is.
func (c Catalog) Word(name string) Text {
	if word, known := c["word."+name]; known {
		return word
	}
	return Text{En: name, Zh: name}
}

// Translate returns both languages of a message that was kept in English only.
// A message that the text id cannot have given stays in English.
func (c Catalog) Translate(id, english string) Text {
	placeholder := regexp.MustCompile(`\{\w+\}`)
	template := c[id]
	literals := placeholder.Split(template.En, -1)
	for i, literal := range literals {
		literals[i] = regexp.QuoteMeta(literal)
	}
	found := regexp.MustCompile(`^` + strings.Join(literals, `(.*)`) + `$`).FindStringSubmatch(english)
	if found == nil {
		return Text{En: english}
	}
	values := Values{}
	for i, name := range placeholder.FindAllString(template.En, -1) {
		values[strings.Trim(name, "{}")] = found[i+1]
	}
	return Fill(template, values)
}
