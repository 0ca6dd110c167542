package suggest

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"pp", "tp", "ep", "dp-attn", "conc-list", "image"}
	for word, want := range map[string]string{
		"dp_attn": "dp-attn", "Conc-List": "conc-list", "imaeg": "image", "tpp": "tp", "epp": "ep", "duration": "", "": "",
	} {
		if got := Nearest(word, names); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
