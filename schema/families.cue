package schema

// #FamiliesInput is what klaud.families groups. A field that a config lacks, or that cannot be read, is empty.
#FamiliesInput: {
	configs!: [...{
		key!: string
		// The master's path from the project's root.
		file!:         string
		image!:        string
		runner!:       string
		model_prefix!: string
		precision!:    string
		framework!:    string
		// The names under `scenarios`.
		scenarios!: [...string]
	}]
}
