package schema

#Settings: {
	configs!: {
		// The engines that must come first, as parts of a framework's name.
		open_engines!: [...string]
		// The fewest points of a curve.
		min_curve_points!: int & >=1
		// The bytes that the name of a result file may have.
		max_result_name!: int & >=1
	}
	changelog!: {
		// Regular expressions that find the new image in a description. The second group is the image or its tag.
		// The first is empty for a mere mention, which counts only if the entry names no right image.
		new_image!: [...#Pattern] @accepts(pattern)
		// A regular expression for a line in which an image of another repository is not the engine's.
		helper_image!: #Pattern @accepts(pattern)
		// A regular expression for words that name an earlier image. They are left out before new_image is tried.
		old_image!: #Pattern @accepts(pattern)
	}
	text!: {
		// A regular expression for the subject of a conventional commit.
		commit_subject!: #Pattern @accepts(pattern)
		// The folder that the dashboard has a port of, and the steps that a change to it lists.
		port!: {
			folder!: string
			// Each step in both languages, with a regular expression that finds it in a body.
			steps!: [...{en!: string, zh!: string, pattern!: #Pattern @accepts(pattern)}]
		}
	}
}
