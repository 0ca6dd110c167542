package results_test

import (
	"fmt"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

func TestNotFiniteNumbersAreNamed(t *testing.T) {
	for _, spelling := range []string{"NaN", "-NaN", "nan", "Infinity", "-Infinity", "inf", "1e999", "-1e999", `"NaN"`, `"-inf"`, `"Infinity"`} {
		for field, row := range map[string]string{
			"mean_tpot":                        fixed + `,"mean_tpot":%s`,
			"benchmark_outcome.failed":         fixed + `,"benchmark_outcome":{"requested":80,"failed":%s}`,
			"metrics.mean_ttft":                published + `,"metrics":{"mean_ttft":%s}`,
			"request_accounting.records_total": agentic + `,"request_accounting":{"records_total":%s}`,
			"n_eff":                            evalRow + `,"n_eff":%s`,
			"em_strict":                        evalRow + `,"em_strict":%s`,
		} {
			set := read(t, fmt.Sprintf(row, spelling))
			var got []string
			for _, p := range set.Points {
				if got = p.NotFinite; p.Requests != nil {
					t.Errorf("%s as %s: counted requests %+v", field, spelling, p.Requests)
				}
			}
			for _, e := range set.Evals {
				got = e.NotFinite
			}
			if len(got) != 1 || got[0] != field {
				t.Errorf("%s as %s: got %v, %v", field, spelling, got, set.Problems)
			}
		}
		set := testkit.Must(results.Read("rows", []byte(array(fixed+`,"ep":`+spelling))))
		if set.CheckReadable() == nil {
			t.Errorf("a point was identified by ep %s", spelling)
		}
	}
}
