package schema

#Settings: classify!: {
	// How many lines may lie between a fatal error and a stop from outside, when no death is reported.
	dying_lines!: int & >=1
}
