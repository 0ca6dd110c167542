package recipe

// Use is a resolved reference as policies read it; #RecipeUse in the schema describes the fields.
type Use struct {
	File     string        `json:"file"`
	Selector string        `json:"selector"`
	Path     []string      `json:"path"`
	Required bool          `json:"required"`
	Failure  Failure       `json:"fault,omitempty"`
	Script   string        `json:"script,omitempty"`
	Variants []VariantData `json:"variants"`
}

// VariantData is a variant as policies read it.
type VariantData struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

// Use resolves a reference for a policy's input.
func (l *Loader) Use(reference Reference) Use {
	variants, failure := l.Variants(reference)
	use := Use{
		File: reference.File, Selector: reference.Selector, Path: reference.At,
		Required: reference.Required, Failure: failure, Variants: []VariantData{},
	}
	for _, variant := range variants {
		use.Variants = append(use.Variants, VariantData{Name: variant.Name, Value: variant.Root.Data()})
	}
	if reference.IsScript() {
		use.Script = l.File(reference.File).scriptDigest()
	}
	return use
}
