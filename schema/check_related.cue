package schema

#CheckInput: {
	// By key, the configs that have the model prefix and the GPU type of a config whose scenarios the
	// change adds or edits, that config included. They cost far less to gather than all_configs.
	related_configs?: [string]: {
		file!:  string
		image!: string
		// Absent if the config fails the schema.
		value?: {...}
	}
}
