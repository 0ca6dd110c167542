package setup

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

// step is a step of a workflow or of the action.
type step struct {
	ID, Name, If, Uses, Run string
	Dir                     string `yaml:"working-directory"`
	Env, With               map[string]string
}

func readYAML[T any](t *testing.T, name string) (value T) {
	t.Helper()
	testkit.NoError(t, yaml.Unmarshal(testkit.Must(os.ReadFile(testkit.Path(name))), &value))
	return value
}

// contexts holds the values of a run by their dotted names, with "_" for "-". It stands in for GitHub's runner.
type contexts map[string]string

// value evaluates the part of GitHub's expression language that our files use, which is also Go's syntax.
func (c contexts) value(expression string) string {
	inGo := regexp.MustCompile(`'[^']*'|-`).ReplaceAllStringFunc(strings.TrimSpace(expression), func(part string) string {
		if part == "-" {
			return "_"
		}
		return strconv.Quote(strings.Trim(part, "'"))
	})
	return c.evaluate(testkit.Must(parser.ParseExpr(strings.ReplaceAll(inGo, ".go", ".golang"))))
}

func (c contexts) holds(condition string) bool { return condition == "" || truthy(c.value(condition)) }

func truthy(value string) bool { return value != "" && value != "false" }

func (c contexts) evaluate(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.ParenExpr:
		return c.evaluate(e.X)
	case *ast.BasicLit:
		return strings.Trim(e.Value, `"`)
	case *ast.SelectorExpr:
		return c[strings.ReplaceAll(types.ExprString(e), ".golang", ".go")]
	case *ast.UnaryExpr:
		return strconv.FormatBool(!truthy(c.evaluate(e.X)))
	case *ast.CallExpr:
		test := map[string]func(string, string) bool{"contains": strings.Contains, "startsWith": strings.HasPrefix}[types.ExprString(e.Fun)]
		return strconv.FormatBool(types.ExprString(e.Fun) != "cancelled" && test(c.evaluate(e.Args[0]), c.evaluate(e.Args[1])))
	case *ast.BinaryExpr:
		x, y := c.evaluate(e.X), c.evaluate(e.Y)
		return strconv.FormatBool(map[token.Token]bool{
			token.EQL: x == y, token.NEQ: x != y, token.GTR: x > y, token.LAND: truthy(x) && truthy(y), token.LOR: truthy(x) || truthy(y),
		}[e.Op])
	}
	panic("unsupported expression: " + types.ExprString(expression))
}

func (c contexts) fill(text string) string {
	return regexp.MustCompile(`\$\{\{.*?\}\}`).ReplaceAllStringFunc(text, func(part string) string { return c.value(strings.Trim(part, "${}")) })
}

// run runs a step's script as GitHub does for "shell: bash", keeps its outputs, and returns what it printed.
func (c contexts) run(t *testing.T, s step, env ...string) string {
	t.Helper()
	outputs := filepath.Join(t.TempDir(), "outputs")
	cmd := exec.CommandContext(t.Context(), "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", s.Run)
	cmd.Dir = c.fill(s.Dir)
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GITHUB_OUTPUT=" + outputs}, env...)
	for name, value := range s.Env {
		cmd.Env = append(cmd.Env, name+"="+c.fill(value))
	}
	log, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", s.Name, err, log)
	}
	written, _ := os.ReadFile(outputs) // A step need not have outputs.
	for line := range strings.Lines(string(written)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		c["steps."+s.ID+".outputs."+name] = value
	}
	c["steps."+s.ID+".outcome"] = "success"
	return string(log)
}

func requirePrograms(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			t.Skipf("%s is not on PATH; GitHub's runners have it", name)
		}
	}
}
