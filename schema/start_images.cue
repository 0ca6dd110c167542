package schema

#StartInput: {
	configs!: [...{
		// The config's runner label.
		runner?: string
	}]
	// The keys of each family that has one of the configs.
	families?: [...[...string]]
	// The CPU architectures of the configs' clusters, as registries name them.
	architectures?: [...string]
	// The builds of the new image and the old ones. No tags are listed.
	registries?: #Registries
}

#ReportData: body: {
	// One item for each old image. url leads to a comparison of the engine's two revisions, or is empty.
	changes: [...{old: #ReportImage, new: #ReportImage, url: string}]
	// The refusals that a person overrode. All quoted.
	overridden: [...{rule: string, message: string}]
}

// #ReportImage is one side of a bump. All is quoted, and what is not known is empty.
#ReportImage: {version: string, date: string, toolchain: string}
