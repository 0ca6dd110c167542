package decide

import (
	"fmt"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// BenchmarkResults shows that the time for a point does not grow with their number. Every point has regressed.
func BenchmarkResults(b *testing.B) {
	const row = `{"hw":"h200","infmax_model_prefix":"glm5","framework":"sglang","precision":"fp8","spec_decoding":"none",` +
		`"disagg":false,"is_multinode":false,"tp":8,"ep":1,"dp_attention":"false","osl":1024,"isl":%d,"conc":%d,"output_tput_per_gpu":%d}`
	for _, points := range []int{1000, 4000, 16_000} {
		measured := func(throughput int) results.Set {
			var rows []string
			for i := range points {
				rows = append(rows, fmt.Sprintf(row, 1000+i/10, 1+i%10, throughput))
			}
			return testkit.Must(results.Read("rows.json", []byte("["+strings.Join(rows, ",")+"]")))
		}
		b.Run(fmt.Sprint(points), func(b *testing.B) {
			comparison := results.Compare(results.Inputs{Baseline: measured(100), Measured: measured(60)})
			for b.Loop() {
				findings := testkit.Must(Results(b.Context(), policy.Builtin(), comparison))
				testkit.Equal(b, "findings, two for each curve", len(findings), points/5)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*points), "µs/point")
		})
	}
}
