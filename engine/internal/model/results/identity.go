package results

import (
	"cmp"
	"fmt"
	"strings"
)

// Names maps the repository's names to the dashboard's, where they differ. It
// is the setting results.names.
type Names struct {
	Models     map[string]string `json:"models"`
	Hardware   map[string]string `json:"hardware"`
	Frameworks map[string]string `json:"frameworks"`
}

// Setup reduces s to what the dashboard can tell apart, under its names.
func (n Names) Setup(s Setup) Setup {
	s.Model = cmp.Or(n.Models[s.Model], s.Model)
	s.Hardware = cmp.Or(n.Hardware[s.Hardware], s.Hardware)
	s.Framework = cmp.Or(n.Frameworks[s.Framework], s.Framework)
	// One worker on several nodes may be published as a single node.
	s.Multinode = s.Disaggregated() || s.Prefill.Workers > 1
	s.Prefill, s.Decode = s.Prefill.published(), s.Decode.published()
	return s
}

// Point gives the key under which a point and its dashboard row are equal.
func (n Names) Point(id PointID) PointID {
	id.Setup, id.Backend = n.Setup(id.Setup), ""
	return id
}

// Eval gives the key under which an eval and its dashboard row are equal.
func (n Names) Eval(id EvalID) EvalID {
	id.Setup, id.Suite = n.Setup(id.Setup), id.Task
	return id
}

func (r Role) published() Role {
	r.PP, r.DCP, r.PCP = 0, 0, 0
	return r
}

// filled gives the sizes that rows may omit their default of 1.
func (r Role) filled() Role {
	for _, size := range []*int{&r.Workers, &r.EP, &r.PP, &r.DCP, &r.PCP} {
		*size = max(*size, 1)
	}
	return r
}

// WithRoles gives one form to the several spellings of a deployment that does not split
// prefill from decode: no decode workers, or decode as a copy of prefill.
func (s Setup) WithRoles(prefill, decode Role, disagg bool) Setup {
	split := decode.Workers > 0 && (disagg || s.Multinode && decode.filled() != prefill.filled())
	uncounted := disagg && prefill.Workers == 0 && decode.TP > 0
	s.Prefill = prefill.filled()
	if split || uncounted {
		s.Decode = decode.filled()
	}
	return s
}

// Disaggregated reports whether prefill and decode run on separate workers.
func (s Setup) Disaggregated() bool { return s.Decode != Role{} }

// HardwareOf gives the GPU type of a runner label: cluster:gb200-nv is gb200.
func HardwareOf(runner string) string {
	hardware, _, _ := strings.Cut(strings.TrimPrefix(strings.ToLower(runner), "cluster:"), "-")
	return hardware
}

// String describes the setup in full, as in "dsv4 fp4 b300 vllm mtp TP8/EP8".
func (s Setup) String() string {
	words := []string{s.Model, s.Precision, s.Hardware, s.Framework}
	if s.SpecDecoding != "none" {
		words = append(words, s.SpecDecoding)
	}
	switch {
	case s.Disaggregated():
		words = append(words, fmt.Sprintf("%dP(%s) %dD(%s)", s.Prefill.Workers, s.Prefill, s.Decode.Workers, s.Decode))
	case s.Prefill.Workers > 1:
		words = append(words, fmt.Sprintf("%dx(%s)", s.Prefill.Workers, s.Prefill))
	default:
		words = append(words, s.Prefill.String())
	}
	return strings.Join(words, " ")
}

// String gives the sizes that are not 1, as job names do: TP8/EP8/DPA.
func (r Role) String() string {
	parts := []string{fmt.Sprint("TP", r.TP)}
	for i, size := range []int{r.PP, r.DCP, r.PCP, r.EP} {
		if size > 1 {
			parts = append(parts, fmt.Sprint([]string{"PP", "DCP", "PCP", "EP"}[i], size))
		}
	}
	if r.DPAttention {
		parts = append(parts, "DPA")
	}
	return strings.Join(parts, "/")
}

// Workload is "AgentX", or the sequence lengths as in "8k/1k".
func (id PointID) Workload() string {
	if id.Scenario == Agentic {
		return "AgentX"
	}
	return length(id.ISL) + "/" + length(id.OSL)
}

func length(tokens int) string {
	if tokens > 0 && tokens%1024 == 0 {
		return fmt.Sprintf("%dk", tokens/1024)
	}
	return fmt.Sprint(tokens)
}

// Curve names the points that differ from this one in concurrency alone.
func (id PointID) Curve() string {
	curve := id.Setup.String() + " " + id.Workload()
	if id.Offload {
		curve += " offload"
	}
	return curve
}

// String names the point in full.
func (id PointID) String() string { return fmt.Sprintf("%s c%d", id.Curve(), id.Conc) }

// String names the eval in full.
func (id EvalID) String() string { return fmt.Sprintf("%s %s c%d", id.Setup, id.Task, id.Conc) }
