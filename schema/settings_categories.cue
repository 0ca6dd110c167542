package schema

#Settings: {
	// By category of check rules, the input that its rules are given. Any other category gets "check".
	categories!: [string]: "check" | "overlay" | "pull" | "results" | "start" | "waivers"
}
