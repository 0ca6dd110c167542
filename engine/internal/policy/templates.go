package policy

import (
	"errors"
	"path"
	syntax "text/template/parse"
)

// IsTemplate tells whether a file is the template of a body or a comment.
func (f File) IsTemplate() bool { return path.Dir(f.Path) == "reports" && path.Ext(f.Path) == ".tmpl" }

// checkTemplates refuses an overlay's template that does not parse.
func (p *Policy) checkTemplates() error {
	var errs []error
	for _, file := range p.filesWhere(func(file File) bool { return file.Overlay && file.IsTemplate() }) {
		tree := syntax.New(file.Name)
		tree.Mode = syntax.SkipFuncCheck
		_, err := tree.Parse(string(file.Data), "", "", map[string]*syntax.Tree{})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
