package schema

// #CheckInput is the input of check rules. `check` gives all but `results`, which needs --pr;
// `validate` gives only `problems`, and `compare` only `results`.
#CheckInput: {
	version?: 1
	// The layout after the change, and before it.
	layout?:      #LayoutName
	base_layout?: #LayoutName
	// The pull request; absent without --event or --pr.
	pull?: #CheckPull
	// The files that the change touches.
	files?: [...#ChangedFile]
	// By key, the configs that the change touches, whose recipes it touches, or that its entries select.
	configs?: [string]: #ConfigChange
	// False if a master file cannot be read at all, so that its configs are missing from `configs`.
	configs_known?: bool
	changelog?:     #ChangelogChange
	// What the YAML reader and the schemas found.
	problems?: [...#SchemaProblem]
	// The final sweep's results beside their baseline.
	results?: #Results
}

// #CheckPull is what a pull request says about itself.
#CheckPull: {
	number!: int
	// The repository, as owner/name; empty if the event does not say.
	repository!: string
	title!:      string
	body!:       string
	// The lines that a reader of the body sees, without comments, code and URLs.
	// A heading, a table cell and the summary of a collapsed block are labels.
	prose!: [...{kind!: "text" | "label", text!: string}]
	author!: string
	labels!: [...string]
	draft!: bool
}

// #ChangedFile is a file that differs from the merge base. A rename is a deletion and an addition.
#ChangedFile: {
	// From the repository's root.
	path!:   string
	status!: "added" | "modified" | "deleted"
	// The same Markdown file in the other language, if there is one.
	translation?: string
}

// #ConfigChange is a config before and after the change.
#ConfigChange: {
	// The master file.
	file!: string
	// Whether the config's values differ; comments and recipes do not count.
	changed!: bool
	// Absent for a new config.
	base?: #ConfigSide
	// Absent for a removed config.
	head?: #ConfigSide
}

// #ConfigSide is a config on one side of the change.
#ConfigSide: {
	// Empty if the config is too broken to say.
	image!: string
	// The config with its YAML field names, as InferenceX uses it. Absent if it fails the schema.
	value?: {...}
	// The comment lines directly above its key.
	comments!: [...{line!: int, text!: string}]
	// The recipes of its rows; empty for a config that the change only selects.
	recipes!: [...#RecipeUse]
}

// #RecipeUse is one row's use of a recipe.
#RecipeUse: {
	file!:     string
	selector!: string
	// The path in the config that makes the reference.
	path!: [...string]
	// Whether InferenceX's own CI fails if the reference does not resolve.
	required!: bool
	// Why it does not resolve.
	fault?: "absent" | "unreadable" | "no-base" | "no-block" | "no-index" | "uneven-lists" | "too-many"
	// For a shell recipe, a hash of its lines other than comments.
	script?: string
	// For a YAML recipe, each selected variant merged over the base.
	variants!: [...{name!: string, value!: {...}}]
}

// #ChangelogChange is what the change does to the changelog. Lines are those of the head.
#ChangelogChange: {
	file!:    string
	changed!: bool
	// False if a new entry is too broken to say which configs it names.
	entries_known!: bool
	added!: [...#AddedEntry]
	// Old entries that are gone, have other values, or have changed places.
	history!: [...#OldEntry]
	// How the bytes differ from the base's followed by well-formed entries.
	deviations!: [...{
		kind!: #DeviationKind
		line!: int
		// The old line, for changed-line.
		text!: string
	}]
}

// #DeviationKind names a byte rule of the changelog.
#DeviationKind: "final-newline" | "changed-line" | "line-endings" | "byte-order-mark" | "blank-lines" |
	"separator" | "trailing-blank" | "first-field" | "carriage-return" | "tab" | "line-break"

// #AddedEntry is a new changelog entry.
#AddedEntry: {
	// Its place in the list, from 0.
	index!: int
	// Its usable fields, with their YAML names.
	value!: {...}
	// Whether it comes after every old entry.
	last!: bool
	// Each item of config-keys and retired-keys.
	keys!: [...{
		field!:   "config-keys" | "retired-keys"
		index!:   int
		pattern!: string
		// The configs that it matches after the change, and before.
		head!: [...string]
		base!: [...string]
		// The key that it seems to be a typo of; empty if it matches or none is close.
		nearest!: string
	}]
}

// #OldEntry is an entry of the base that the change disturbs.
#OldEntry: {
	// "link" is an edit of the pr-link line alone.
	change!: "removed" | "edited" | "link" | "moved"
	line!:   int
	// Its pr-link before the change, and after.
	link!:     string
	new_link!: string
	// The configs of the base that it names.
	configs!: [...string]
}

// #SchemaProblem is a mistake that is already worded and placed.
#SchemaProblem: {
	// The id of the rule that reports it.
	rule!:   string
	file!:   string
	line!:   int
	column!: int
	message!: {en!: string, zh!: string}
	help!: {en!: string, zh!: string}
	// InferenceX accepts this and runs correctly.
	advisory!: bool
	// The base has the same mistake in the same config.
	inherited!: bool
	configs!: [...string]
}
