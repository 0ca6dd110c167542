package family_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

func TestWithLogged(t *testing.T) {
	knobs := []snapshot.Knob{
		{At: "line 3, gpu-memory-utilization", Value: 0.92, Unset: true},
		{At: "line 9, gpu_memory_utilization", Value: 0.7},
	}
	for log, want := range map[string]float64{
		"":                                      0.92,
		"+ serve --gpu-memory-utilization 0.95": 0.95,
		"args: {'gpu_memory_utilization': 0.8}": 0.8,
		"less than desired GPU memory utilization (0.9, 70 GiB)":       0.9,
		"gpu_memory_utilization=0.7\ngpu_memory_utilization=0.85\n":    0.85,
		"gpu_memory_utilization=0.85\ngpu_memory_utilization=0.6\n":    0.85,
		"raise gpu_memory_utilization to 0.95":                         0.92,
		"GPU memory utilization: 97%":                                  0.92,
		strings.Repeat("x", 200_000) + "\ngpu_memory_utilization=0.81": 0.81,
	} {
		got := testkit.Must(family.WithLogged(knobs, strings.NewReader(log)))
		testkit.Equal(t, log[max(0, len(log)-60):], []float64{got[0].Value, got[1].Value}, []float64{want, 0.7})
	}
}
