package schema

#CheckInput: {
	// By key, the configs that have the model prefix and GPU type of a new config, and those that also
	// have the framework and precision of a config whose scenarios the change edits. Those configs
	// themselves are included. This costs far less to gather than all_configs.
	related_configs?: [string]: {
		file!:  string
		image!: string
		// Absent if the config fails the schema.
		value?: {...}
	}
}
