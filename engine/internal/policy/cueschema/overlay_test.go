package cueschema_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

func TestAnOverlayCanConstrainAConfigByItsKey(t *testing.T) {
	schema := compile(t, `#Master: [=~"^new-"]: precision: "fp4"`)
	for key, want := range map[string]string{"new-a": "4:[precision]", "old-a": ""} {
		root := parse(t, config)
		root.Key = parse(t, key).Value
		result, err := schema.Check("#Config", root, cueschema.Setting{Witness: cueschema.Merged})
		testkit.Equal(t, key, fmt.Sprint(summary(result), err), want+"<nil>")
	}
}

func TestAlternativesChangeNoOtherFinding(t *testing.T) {
	schema := compile(t, "#Config: owner?: string\n#SpecDecodings: eagle: _\n"+`#Config: {precision: "fp8"} | {precision: "fp4", framework: "vllm"}`)
	added := edited(config, "runner: r", "runner: r\nowner: o", "tp: 4", "tp: 4, spec-decoding: eagle")
	plain := edited(config, "runner: r", "runner: r\n")
	for _, mistake := range []string{`tp: "8"`, "tp: 8, burst: 1", "tp: 8, pp: 0", "tp: 8, spec-decoding: lookahead"} {
		for _, witness := range []cueschema.Witness{nil, cueschema.Merged} {
			want := check(t, compile(t, ""), "#Config", edited(plain, "tp: 8", mistake), witness)
			testkit.Equal(t, mistake, summary(check(t, schema, "#Config", edited(added, "tp: 8", mistake), witness)), summary(want))
		}
	}
	testkit.Equal(t, "no alternative", summary(check(t, schema, "#Config", edited(added, "fp8", "fp4"), cueschema.Merged)), "1:[]")
}

func TestAnErrorCallGivesTheMessage(t *testing.T) {
	schema := compile(t, `#Row: "conc-start"?: error("list the concurrencies")`)
	testkit.Equal(t, "conflicts", schema.CheckDefinitions(), nil)
	testkit.Equal(t, "message", check(t, schema, "#Config", config, nil).Problems[0].Message.En, "list the concurrencies")
}

func TestABadPatternIsFoundBeforeDataReachesIt(t *testing.T) {
	schema := compile(t, `import "regexp"
#Config: owner?: =~"(?!x)"
#Router: {name: _, if name !~ "[a" {mode!: string}}
#Cluster: {let pattern = "(", region?: =~pattern}
#Hardware: {maker: string, _known: regexp.Match("*", maker)}
#Row: note?: =~"^a" & !=regexp.QuoteMeta("(")`)
	var lines []int
	for _, problem := range policy.Problems(schema.CheckDefinitions()) {
		lines = append(lines, problem.Line)
		testkit.Equal(t, problem.Error(), problem.Advisory, true)
	}
	testkit.Equal(t, "lines", lines, []int{3, 4, 5, 6})
}

func TestWhichValuesShareAnObjection(t *testing.T) {
	for _, c := range []struct {
		base, head string
		shared     bool
	}{
		{"router: one", "router: other", true},
		{"router: one", "router: 2", false},
		{"ep: auto", "ep: atuo", false},
	} {
		objections := func(field string) []cueschema.Objection {
			return check(t, compile(t, ""), "#Config", edited(config, "tp: 8", "tp: 8, "+field), nil).Objections
		}
		testkit.Equal(t, c.head, slices.Contains(objections(c.base), objections(c.head)[0]), c.shared)
	}
}

func TestABreachMayBeAString(t *testing.T) {
	var breaches []cueschema.Breach
	testkit.Equal(t, "error", json.Unmarshal([]byte(`["one", {"message": "two"}]`), &breaches), nil)
	testkit.Equal(t, "messages", breaches[0].Message.En+" "+breaches[1].Message.En, "one two")
}
