package setup

import (
	"bytes"
	"embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// VendoredAction is where a repository keeps its own copy of klaud-policy.
const VendoredAction = "./.github/klaud-policy"

//go:embed templates
var templates embed.FS

// CheckAction refuses what a workflow must not put after "uses:". A tag or a branch can be moved to other code.
func CheckAction(action string) error {
	if !regexp.MustCompile(`^(\w[\w-]*(/[\w.-]+)+@[0-9a-f]{40}|\.(/[\w.-]+)+)$`).MatchString(action) || strings.Contains(action, "/..") {
		return fmt.Errorf("%q is neither OWNER/NAME@COMMIT, with all 40 digits of the commit, nor a path such as %s", action, VendoredAction)
	}
	return nil
}

// workflowValues fill the templates. The policy gives those with a JSON name.
type workflowValues struct {
	Action        string `json:"-"`
	DefaultBranch string `json:"-"`
	// Installed gives, by klaud-policy command, a workflow file that already runs it.
	Installed map[string]string `json:"installed"`
	// Awaited gives, by command, the names of the workflows whose runs start it.
	Awaited         map[string][]string `json:"awaited"`
	Commands        []string            `json:"commands"`
	BotCommand      string              `json:"bot_command"`
	ForkTitle       string              `json:"fork_title"`
	CandidatePrefix string              `json:"candidate_prefix"`
	AdoptLabel      string              `json:"adopt_label"`
	Bot             string              `json:"bot"`
}

// Vendored tells whether the action is a part of the repository.
func (v workflowValues) Vendored() bool { return strings.HasPrefix(v.Action, "./") }

// render returns each workflow by its template's name, such as "check.yml".
func (v workflowValues) render() (tree.Files, error) {
	// Workflows use double braces themselves.
	all, err := template.New("").Delims("{%", "%}").Funcs(template.FuncMap{
		"filters": filters,
		"filter":  func(name string) string { return filters([]string{name}) },
		"literal": literal,
	}).ParseFS(templates, "templates/*.tmpl")
	if err != nil {
		return nil, err
	}
	files := tree.Files{}
	for _, one := range all.Templates() {
		if !strings.HasSuffix(one.Name(), ".yml.tmpl") {
			continue
		}
		var text bytes.Buffer
		if err := one.Execute(&text, v); err != nil {
			return nil, err
		}
		files[strings.TrimSuffix(one.Name(), ".tmpl")] = text.Bytes()
	}
	return files, nil
}

// filters writes names as a YAML list. GitHub reads each item as a pattern, so "C++" needs escapes.
func filters(names []string) string {
	special := regexp.MustCompile(`[\\*?+\[\]]|^!`)
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(special.ReplaceAllString(name, `\$0`))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// literal writes text as a string of a workflow's expression.
func literal(text string) (string, error) {
	if strings.ContainsAny(text, "\r\n") || strings.Contains(text, "${{") {
		return "", fmt.Errorf("the setting's value %q cannot be written in a workflow's condition", text)
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'", nil
}
