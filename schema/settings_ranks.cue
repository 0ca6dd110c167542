package schema

#Settings: {
	// The rank of each lifecycle rule, by its id. The proposal with the lowest rank wins.
	ranks!: [string]: number & >0
}
