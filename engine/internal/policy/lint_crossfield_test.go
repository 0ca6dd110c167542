package policy

import (
	"fmt"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestASlipInACrossFieldRuleDoesNotLoad(t *testing.T) {
	_, err := Load(inMemory("mine.rego", `package klaud.crossfield.config
breaches contains {"mesage": "x"} if input.value.precision == "int4"
breaches contains "x" if input.valeu.precision == "int4"
breaches contains "x" if input.value.precison == "int4"
breachs contains "x" if input.value.precision == "int4"
`, "other.rego", "package klaud.crossfield.configs\nbreaches contains \"x\" if input.value\n"))
	for _, meant := range []string{"message", "value", "precision", "breaches", "klaud.crossfield.config"} {
		testkit.Contains(t, fmt.Sprint(err), fmt.Sprintf("did you mean %q?", meant))
	}
}
