package policy

import (
	"encoding/json"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

func TestASnapshotCanHoldALoweredFinding(t *testing.T) {
	want := report.Finding{Rule: "a/b", Severity: report.Warning, Message: "m", LoweredBy: []string{"draft"}}
	var got report.Finding
	testkit.NoError(t, Builtin().Decode("#SnapshotFinding", "finding.json", testkit.Must(json.Marshal(want)), &got))
	testkit.Equal(t, "finding", got, want)
}
