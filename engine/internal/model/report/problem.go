package report

import (
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Problem is a mistake at a place in a file, already put into words. A rule makes a Finding of it,
// and in the policy's own files it is an error.
type Problem struct {
	// Rule is the id of the rule that reports it.
	Rule string `json:"rule"`
	// File is empty when the problem has no place. Line and Column count from 1.
	File    string    `json:"file"`
	Line    int       `json:"line"`
	Column  int       `json:"column"`
	Message i18n.Text `json:"message"`
	Help    i18n.Text `json:"help"`
	// Advisory marks something that upstream accepts and runs correctly.
	Advisory bool `json:"advisory"`
	// Inherited marks a mistake that the base branch has in the same place.
	Inherited bool `json:"inherited"`
	// Configs are the keys of the configs that it is about.
	Configs []string `json:"configs"`
	// Path is the place in the file's data.
	Path []string `json:"-"`
	// UnknownField marks a field that the schema does not have.
	UnknownField bool `json:"-"`
	// Accepting is the overlay's line of CUE that ends a problem which only the built-in schema has.
	Accepting string `json:"-"`
}

// In returns the problem as one of a file.
func (p Problem) In(file string) Problem {
	p.File = file
	return p
}

// Error reads "file:line:column: message; help", without the parts that are absent.
func (p Problem) Error() string {
	text := p.Message.En
	if p.Help.En != "" {
		text += "; " + p.Help.En
	}
	if p.File == "" {
		return text
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, max(p.Line, 1), max(p.Column, 1), text)
}
