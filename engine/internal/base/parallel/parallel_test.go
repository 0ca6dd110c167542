package parallel

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestEachItemIsDoneOnce(t *testing.T) {
	for _, word := range []string{"", "a", strings.Repeat("abc", 100)} {
		done := make([]string, len(word))
		Each([]byte(word), func(i int, letter byte) { done[i] += string(letter) })
		testkit.Equal(t, "the letters", strings.Join(done, ""), word)
	}
}
