package schema

// #MatrixInput is the input of the policy that plans a sweep.
#MatrixInput: {
	layout!: #LayoutName
	// The configs that are selected together.
	configs!: [...{key!: string, value!: {...}}]
}
