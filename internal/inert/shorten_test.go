package inert

import "testing"

func TestShortenCountsCharactersAndItsEllipsis(t *testing.T) {
	for _, c := range []struct {
		text  string
		limit int
		want  string
	}{{"abc", 3, "abc"}, {"abcd", 3, "ab…"}, {"更新镜像", 3, "更新…"}, {"a\xffb", 9, "a\ufffdb"}, {"ab", 0, "…"}, {"", 0, ""}} {
		if got := Shorten(c.text, c.limit); got != c.want {
			t.Errorf("Shorten(%q, %d) = %q, want %q", c.text, c.limit, got, c.want)
		}
	}
}
