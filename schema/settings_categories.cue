package schema

#Settings: {
	// Which input the rules of each category get. Any other category gets "check".
	categories!: [string]: "check" | "overlay" | "pull" | "results" | "start" | "waivers"
}
