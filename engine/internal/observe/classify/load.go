package classify

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Load reads the signatures of a policy. Each mistake in an overlay's is one
// line of the error, which starts with its file and line.
func Load(p *policy.Policy) (*Signatures, error) {
	s := &Signatures{}
	var problems []error
	for _, file := range signatureFiles(p) {
		root, err := parse(p, file)
		problems = append(problems, err)
		for _, field := range root.Entries() {
			problems = append(problems, s.define(p, file, field))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	// A built-in may name a signature whose file the overlay has replaced.
	own := slices.DeleteFunc(slices.Clone(s.all), func(signature *signature) bool { return !signature.file.Overlay })
	if err := errors.Join(s.checkNames(own), s.checkEffects(own)); err != nil {
		return nil, err
	}
	s.index()
	return s, nil
}

// signatureFiles puts the overlay's files first, so that they win ids and ties on a line.
func signatureFiles(p *policy.Policy) []policy.File {
	var own, builtin []policy.File
	for _, file := range p.Files("classify") {
		switch name := path.Base(file.Path); {
		case path.Ext(name) != ".yaml", name == "settings.yaml", name == "texts.yaml":
		case file.Overlay:
			own = append(own, file)
		default:
			builtin = append(builtin, file)
		}
	}
	return append(own, builtin...)
}

// parse leaves checking the built-in files to a test, which keeps CUE out of start-up.
func parse(p *policy.Policy, file policy.File) (*yamldoc.Node, error) {
	document, syntaxErr := yamldoc.ParseEither(file.Data)
	if syntaxErr == nil && document.Root.Kind == yamldoc.Null {
		return nil, nil
	}
	if file.Overlay {
		if err := p.Decode("#Signatures", file.Name, file.Data, &struct{}{}); err != nil {
			return nil, err
		}
	}
	if syntaxErr != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, syntaxErr)
	}
	return document.Root, nil
}

// define adds a signature, unless it is a built-in that the overlay has replaced.
func (s *Signatures) define(p *policy.Policy, file policy.File, field yamldoc.Field) error {
	defined, err := newSignature(p, file, field)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(s.all, func(other *signature) bool { return other.id == defined.id }); i >= 0 {
		if s.all[i].file.Overlay == file.Overlay {
			return defined.problem(field.Key, "id-used", i18n.Values{"place": s.all[i].place()})
		}
		return nil
	}
	s.all = append(s.all, defined)
	return nil
}

// checkEffects refuses a signature that could never change an answer.
func (s *Signatures) checkEffects(owners []*signature) error {
	var problems []error
	for _, owner := range owners {
		if !owner.acts() && owner.mutes == nil && !slices.ContainsFunc(s.all, owner.opens) {
			problems = append(problems, owner.problem(owner.source.Key, "no-effect", nil))
		}
		if owner.while != nil && (owner.mutes == nil || owner.acts()) {
			problems = append(problems, owner.problem(owner.source.Key, "passage-acts", nil))
		}
		if owner.while == nil && (owner.until != nil || owner.begins != nil || owner.frame) {
			problems = append(problems, owner.problem(owner.source.Key, "no-while", nil))
		}
	}
	return errors.Join(problems...)
}
