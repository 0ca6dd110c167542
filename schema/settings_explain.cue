package schema

#Settings: explain!: {
	// How many actions "Why not" lists. Rules that also apply, and an overlay's own rules, are listed besides.
	alternatives!: int & >=0
}
