package cueschema

import "slices"

// With compiles a built-in schema again, with one file of an overlay.
func (s *Schema) With(overlay Source) (*Schema, error) {
	options := s.options
	options.Builtin = func() (*Schema, error) { return s, nil }
	return Compile(append(slices.Clip(s.sources), overlay), options)
}
