package i18n

import "encoding/json"

// Inline is a text that a rule writes in place: a string, or {"en": ..., "zh": ...}.
type Inline struct{ Text }

// UnmarshalJSON reads either form.
func (t *Inline) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &t.En) == nil {
		return nil
	}
	return json.Unmarshal(data, &t.Text)
}
