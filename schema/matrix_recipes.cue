package schema

#MatrixInput: {
	// By key, the recipes of each multi-node config's rows.
	recipes?: [string]: [...#RecipeUse]
	// The content of runners.yaml. It is empty if no config is multi-node, or if the file does not parse.
	runners?: {...}
}
