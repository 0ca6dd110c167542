package schema

import "regexp"

#Settings: {
	// Settings of the config/ rules.
	configs!: {
		// Globs of the files whose change turns config/unknown-field into a warning.
		validators!: [...string]
		// For each framework, how the names of its official images start.
		image_origins!: [string]: string
		// The GPUs on which the official images are expected to work.
		established_gpus!: [...string]
	}
	// Settings of the changelog/ rules.
	changelog!: {
		// What an entry without scenario-type selects.
		default_scenarios!: [...string]
		// The mistakes in white space and line endings that are errors. The others are warnings.
		blocking_deviations!: [...#DeviationKind]
		// A regular expression for text that is not English.
		not_english!: #Pattern @accepts(pattern)
	}
	// The labels that control a sweep.
	labels!: {
		// Labels that start a sweep.
		primary!: [...string]
		// Labels that start one in the root layout only.
		root_primary!: [...string]
		// Labels that change a sweep, and need a primary one.
		modifiers!: [...string]
		// The modifiers that ask for evals.
		eval_modifiers!: [...string]
	}
	// Settings of the text/ rules.
	text!: {
		// Accounts whose pull requests are not judged.
		exempt_authors!: [...string]
		// The fewest Han characters that count as Chinese.
		min_han!: int & >=1
		// The fewest words that count as English in a body.
		min_words!: int & >=1
		// The fewest Han characters that count in a heading or table cell.
		min_label_han!: int & >=1
		// The fewest words that count there, or in the middle of Chinese.
		min_label_words!: int & >=1 & <=100
		// Regular expressions for words that label a section or sign it, and are no prose.
		markers!: [#Pattern, ...#Pattern] @accepts(pattern)
		// The title of the block that discloses AI models.
		disclosure!: string
		// A regular expression for what that block must say, in lower case.
		disclosed!: #Pattern @accepts(pattern)
	}
	// Settings of the docs/ rules.
	docs!: {
		// A regular expression for the paths that change together with their translation.
		translated!: #Pattern @accepts(pattern)
	}
}

#Pattern: string & regexp.Valid
