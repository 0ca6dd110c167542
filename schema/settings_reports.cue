package schema

#Settings: {
	// What the bot writes on a pull request. The words are in reports/texts.yaml.
	reports!: #ReportsSettings
}

// #ReportsSettings shapes a candidate's body and comments.
#ReportsSettings: {
	// How to spell an engine, by a word of the framework's name.
	engines!: [string]: string
	// Regular expressions for what to mask in quoted text, by name. Where one
	// has a group, only the first group is masked. An empty one is off.
	secrets!: [string]: string
}
