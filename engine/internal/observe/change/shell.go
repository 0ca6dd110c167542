package change

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/shell"
)

// Shell is a script's commands, or why it does not parse.
type Shell struct {
	Error    *ShellError    `json:"error,omitempty"`
	Commands []ShellCommand `json:"commands"`
}

// ShellError is a mistake of syntax.
type ShellError struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Certain bool   `json:"certain"`
}

// ShellCommand is a simple command or a declaration.
type ShellCommand struct {
	Line    int           `json:"line"`
	EndLine int           `json:"end_line"`
	Words   []string      `json:"words"`
	Assigns []ShellAssign `json:"assigns"`

	HereDocument *HereDocument `json:"here_document,omitempty"`
}

// HereDocument is the text that a command reads from the script.
type HereDocument struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// ShellAssign sets a variable.
type ShellAssign struct {
	Name  string   `json:"name"`
	Words []string `json:"words"`
}

func isShell(extension, text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	if interpreter, ok := strings.CutPrefix(first, "#!"); ok {
		return slices.ContainsFunc(strings.Fields(interpreter), func(word string) bool { return path.Base(word) == "bash" || path.Base(word) == "sh" })
	}
	return slices.Contains([]string{".sh", ".bash", ".slurm", ".sbatch"}, extension)
}

func parseShell(text string) *Shell {
	parsed := &Shell{Commands: []ShellCommand{}}
	file, err := shell.Parse([]byte(text))
	if err != nil {
		parsed.Error = shellError(err)
		parsed.Error.Certain = shell.BashRefuses([]byte(text))
		return parsed
	}
	documents := map[syntax.Node]*HereDocument{}
	syntax.Walk(file, func(node syntax.Node) bool {
		command := ShellCommand{Words: []string{}, Assigns: []ShellAssign{}}
		switch node := node.(type) {
		case *syntax.Stmt:
			documents[node.Cmd] = hereDocument(node)
			return true
		case *syntax.CallExpr:
			command.HereDocument = documents[node]
			for _, word := range node.Args {
				command.Words = append(command.Words, unquoted(word.Parts))
			}
			command.addAssigns(node.Assigns)
		case *syntax.DeclClause:
			command.Words = append(command.Words, node.Variant.Value)
			command.addAssigns(node.Args)
		default:
			return true
		}
		command.Line, command.EndLine = int(node.Pos().Line()), int(node.End().Line())
		parsed.Commands = append(parsed.Commands, command)
		return true
	})
	return parsed
}

func hereDocument(statement *syntax.Stmt) *HereDocument {
	for _, redirect := range statement.Redirs {
		if body := redirect.Hdoc; body != nil {
			return &HereDocument{Line: int(body.Pos().Line()), Text: unquoted(body.Parts)}
		}
	}
	return nil
}

func shellError(err error) *ShellError {
	at := shell.Position(err)
	message := strings.TrimPrefix(err.Error(), at.String()+": ")
	return &ShellError{Line: int(at.Line()), Column: int(at.Col()), Message: message}
}

func (c *ShellCommand) addAssigns(assigns []*syntax.Assign) {
	for _, assign := range assigns {
		words := []string{}
		if assign.Value != nil {
			words = append(words, unquoted(assign.Value.Parts))
		}
		if assign.Array != nil {
			for _, element := range assign.Array.Elems {
				if element.Value != nil {
					words = append(words, unquoted(element.Value.Parts))
				}
			}
		}
		switch {
		case assign.Name == nil: // An option, such as the -a of declare.
			c.Words = append(c.Words, words...)
		case assign.Naked:
			c.Words = append(c.Words, assign.Name.Value)
		default:
			c.Assigns = append(c.Assigns, ShellAssign{Name: assign.Name.Value, Words: words})
		}
	}
}

// unquoted joins the parts of a word. An expansion is not expanded.
func unquoted(parts []syntax.WordPart) string {
	var word strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			word.WriteString(part.Value)
		case *syntax.SglQuoted:
			word.WriteString(part.Value)
		case *syntax.DblQuoted:
			word.WriteString(unquoted(part.Parts))
		default:
			_ = syntax.NewPrinter().Print(&word, part) // It prints every part that the parser makes.
		}
	}
	return word.String()
}
