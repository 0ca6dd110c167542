// Package i18n holds messages in English and Chinese, and fills their templates.
package i18n

// Lang is a language that messages exist in.
type Lang string

// The languages of every built-in message.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Text is one message in both languages.
type Text struct {
	En string `json:"en"`
	Zh string `json:"zh"`
}

// In returns the text in lang, or in English when it has no translation.
func (t Text) In(lang Lang) string {
	if lang == Chinese && t.Zh != "" {
		return t.Zh
	}
	return t.En
}
