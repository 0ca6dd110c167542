package schema

#Settings: {
	// Where the repository keeps its files.
	repository!: #RepositorySettings
	// How a config's rows lead to recipes, and what is read from them.
	recipes!: #RecipeSettings
	// Which evals a sweep runs by default.
	evals!: #EvalSettings
}

// #RepositorySettings holds paths. Those of files are relative to the project: project_dir or
// the repository's root, whichever holds the master files.
#RepositorySettings: {
	// A pull request's link, without its number.
	pull_url!: string
	// The directory that holds the project in the newer layouts.
	project_dir!: string
	// The master config files.
	masters!: [string, ...string]
	// The runner labels and clusters.
	runners!: string
	// The perf changelog.
	changelog!: string
	// Where the eval floors may be; the first that exists counts.
	eval_floors!: [...string]
	// What turns the name of a Markdown file into that of its Chinese twin.
	translation_suffix!: string
}

// #RecipeSettings holds paths relative to the project.
#RecipeSettings: {
	// The directory of single-node YAML recipes.
	single_node_dir!: string
	// The directory of multi-node YAML recipes, which "recipes/" stands for in a setting.
	multi_node_dir!: string
	// The directory of recipes that a setting names without a directory.
	bare_name_dir!: string
	// The additional-settings whose value is a recipe.
	settings!: [...string]
	// By scenario, the shell recipes of a single-node row; the first that exists counts.
	single_node_scripts!: [string]: [...#ScriptName]
	// The shell recipes of a multi-node row that names no recipe.
	multi_node_scripts!: [string]: [...#ScriptName]
	// The fields in which a recipe of the older layouts repeats its config's image.
	image_fields!: [...string]
	// The engine arguments that set the share of GPU memory; "-" and "_" are alike.
	knobs!: [...string]
	// The fields that the planner sets from the config, so a recipe in the current layout must not set them.
	bound_fields!: [...string]
}

// #ScriptName is a path that holds {prefix}, {precision}, {gpu} or {framework} between
// separators, and {mtp} for "_mtp" on a row that uses it.
#ScriptName: =~#"\.sh$"#

// #EvalSettings mirrors how InferenceX picks default evals.
#EvalSettings: {
	// The suite that runs unless a model has its own as well.
	suite!: string
	// The lowest concurrency at which fixed-length and multi-node evals run.
	min_concurrency!: int & >=1
	// The one pair of lengths that gets evals.
	lengths!: {isl!: int, osl!: int}
	// By model prefix, a suite that runs at every AgentX concurrency in the newer layouts.
	vendor_suites!: [string]: string
}
