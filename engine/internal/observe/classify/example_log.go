package classify

// Example returns a log that is put in a class, from the first signature that names it as a cause, or "".
func (s *Signatures) Example(class string) string {
	for _, signature := range s.all {
		if examples := signature.texts("examples"); signature.Class == class && len(examples) > 0 {
			return examples[0] + "\n"
		}
	}
	return ""
}
