package cueschema

// Choices returns the strings that a definition such as #FailureClass allows, in its own order.
func (s *Schema) Choices(definition string) []string {
	var choices []string
	for _, alternative := range s.shape(definition).alternatives() {
		if choice, err := alternative.String(); err == nil {
			choices = append(choices, choice)
		}
	}
	return choices
}
