package shell

import (
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"
)

func TestParseAcceptsUnquotedKeys(t *testing.T) {
	for script, want := range map[string]string{
		"declare -A m=([8:1:4]=2 [8:2:4]=3)": `declare -A m=(["8:1:4"]=2 ["8:2:4"]=3)`,
		"m[$side:$name]=1":                   `m["$side:$name"]=1`,
		"m[${side}:x]+=1":                    `m["${side}:x"]+=1`,
		"echo ${m[a:b]:-0}":                  `echo ${m["a:b"]:-0}`,
		"m[v0.5]=1":                          `m["v0.5"]=1`,
		"m[i + 1]=1":                         `m[i+1]=1`,
	} {
		file, err := Parse([]byte(script + "\n"))
		if err != nil {
			t.Errorf("%s: %v", script, err)
			continue
		}
		var got strings.Builder
		if err := syntax.NewPrinter().Print(&got, file); err != nil || got.String() != want+"\n" {
			t.Errorf("%s: got %q, %v; want %q", script, got.String(), err, want)
		}
	}
}

// Each answer is that of "bash -n" in version 5.2.
func TestBashRefuses(t *testing.T) {
	for script, want := range map[string]bool{
		"if true; then\n  run\n":            true,
		"for a in b; do run\n":              true,
		"run\nfi\n":                         true,
		"echo \"open\n":                     true,
		"f() {\n  run\n":                    true,
		"a=$(run\n":                         true,
		"a=(b\nif c; then d; fi\n":          true,
		"<<<<<<< HEAD\n":                    true,
		"[[ $a -gte 16 ]]\n":                true,
		"m=([8:1]=2)\nif true; then run\n":  true,
		"echo $((cd a; ls) | wc)\n":         false,
		"((cd a; ls) | wc)\n":               false,
		"echo $((1.5 * 2))\n":               false,
		"echo ${a b}\n":                     false,
		"echo `fi`\n":                       false,
		"cat <<END\nan odd ` quote\nEND\n":  false,
		"cat <<END\n$(if)\nEND\n":           false,
		"cat <<END\nnever closed\n":         false,
		"echo caf\xe9\n":                    false,
		"echo \"${\na}\"\necho \"b (c)\"\n": false,
	} {
		if _, err := Parse([]byte(script)); err == nil {
			t.Errorf("%q parses", script)
		}
		if got := BashRefuses([]byte(script)); got != want {
			t.Errorf("%q: got %v, want %v", script, got, want)
		}
	}
	if BashRefuses([]byte("run\n")) {
		t.Error("a valid script is refused")
	}
}
