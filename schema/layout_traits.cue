package schema

#Settings: {
	// The forms that the repository has had, by name. Schemas, rules and the engine ask for a layout's traits and never for its name.
	layouts!: [string]: {
		// Newer layouts have higher numbers. Of the layouts that fit a tree, the newest counts.
		order!: number
		// The project's directory. The default is repository.project_dir.
		dir?: string & !=""
		// A word that some master file of this layout has, outside comments.
		marker?: string & !=""
		traits!: #LayoutTraits
	}
}

// #LayoutTraits says how InferenceX behaves in a layout. A trait that is absent is false.
#LayoutTraits: {
	// A row that names no recipe runs a shell script.
	shell_recipes?: bool
	// A row may name its recipe by a path in the project.
	recipe_paths?: bool
	// Every row names a recipe in its config's srt-recipe-dir, and the planner fills in the image.
	recipe_dirs?: bool
	// A row that offloads to DRAM needs dram-utilization.
	dram_utilization?: bool
	// runners.yaml may have "hardware".
	hardware_table?: bool
	// runners.yaml may have "clusters", and must if it cannot have "hardware".
	cluster_table?: bool
	// Every file that matches repository.master_patterns is a master.
	any_master?: bool
	// A multi-node row that is not disaggregated has "worker" in place of prefill and decode.
	aggregated_workers?: bool
	// The fields and limits that InferenceX's validator gained after August 2026 apply.
	newer_validator?: bool
	// Evals include vendor suites, and those that differ only in image or offloading run once.
	newer_evals?: bool
	// The newer written rules apply: one English entry, no header comments, and an AI disclosure.
	newer_conventions?: bool
	// The labels in labels.root_primary start a sweep too.
	extra_sweep_labels?: bool
}

// The engine fills in the traits of the tree's layout, and narrows #LayoutName to the layouts in the settings.
layoutHas: [string]: bool
#LayoutName: string
