package i18n_test

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

func TestTranslateRecoversTheValues(t *testing.T) {
	texts := i18n.Catalog{"lost": {En: "Run {run} (of {kind}) is lost.", Zh: "{kind} 的运行 {run} 已丢失。"}}
	testkit.Equal(t, "a message of the text", texts.Translate("lost", "Run 7 (of smoke) is lost.").Zh, "smoke 的运行 7 已丢失。")
	for _, id := range []string{"lost", "absent"} {
		testkit.Equal(t, "another message", texts.Translate(id, "Something else.").In(i18n.Chinese), "Something else.")
	}
}
