package pulltext

import "github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"

// GPUHours is what a candidate has spent, and its budget. A figure that is not known is 0.
type GPUHours struct{ Spent, Budget float64 }

// gpuHours words the figures, and gives "" when nothing was counted.
func (w *Writer) gpuHours(hours GPUHours, lang i18n.Lang) string {
	switch {
	case hours.Budget > 0:
		return w.text("gpu-hours.of", values{"spent": value(&hours.Spent), "budget": value(&hours.Budget)}).In(lang)
	case hours.Spent > 0:
		return value(&hours.Spent)
	}
	return ""
}
