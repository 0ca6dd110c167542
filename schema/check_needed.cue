package schema

// The engine gathers each of these only if an enabled rule asks for it.
#CheckInput: {
	// By path, the files after the change that the rule's METADATA asks for: those that a glob of
	// custom.reads matches, and the added or modified ones that a glob of custom.reads_changed matches.
	contents?: [string]: #Content
	// By key, every config after the change. Only a rule that names it makes the engine read them all.
	all_configs?: [string]: {
		// The master file.
		file!: string
		// Empty if the config is too broken to say.
		image!: string
		// The config with its YAML field names. Absent if it fails the schema.
		value?: {...}
	}
	// runners.yaml after the change.
	runners?: {
		file!: string
		// Absent if the file is absent, or is no YAML mapping.
		value?: {...}
	}
}

// #Content is a text file that a rule asked for.
#Content: {
	// Without a byte order mark, and with its own line endings.
	text!: string
	// Whether the change adds, moves or modifies the file.
	changed!: bool
	// The new lines, without their endings. Moving a file, or changing its line endings, adds none.
	added!: [...{
		line!: int
		text!: string
		// Whether the change removes the same line elsewhere in the file, perhaps with another indentation.
		moved!: bool
	}]
	// The value of a .yaml, .yml or .json file. Absent if the file is empty or does not parse.
	data?: _
	// Present for a .sh, .bash, .slurm or .sbatch file, and for one whose first line runs bash or sh.
	shell?: #Shell
	// What a changed file was at the merge base. Absent for a new file.
	base?: {
		// It differs if the file has moved.
		path!:  string
		text!:  string
		data?:  _
		shell?: #Shell
	}
}

// #Shell is a script, read as bash.
#Shell: {
	// Why it does not parse. It then has no commands.
	error?: {
		line!:    int
		column!:  int
		message!: string
		// True if bash is known to refuse it too. The parser is stricter than bash in a few places.
		certain!: bool
	}
	// Every simple command, at any depth, in the order of the text.
	commands!: [...{
		// Its first line, and its last.
		line!:     int
		end_line!: int
		// Its name and arguments, without their quotes and with nothing expanded. Empty if it only assigns.
		words!: [...string]
		// The variables that it sets, also through export, local or declare. An array has several words.
		assigns!: [...{name!: string, words!: [...string]}]
		// Its here-document, with nothing expanded, and the line on which that text starts.
		here_document?: {line!: int, text!: string}
	}]
}

#Settings: {
	// Limits on the files that rules ask for. What they leave out is named as unjudged.
	contents!: {
		// The most files, for all rules together. Changed files are read first.
		max_files!: int & >=1
		// The size of the largest file that is read.
		max_file_bytes!: int & >=1 & <=33554432
		// No further file is read once this size is reached.
		max_total_bytes!: int & >=1
	}
}
