package schema

#Settings: classify!: {
	// Signatures that fit several causes, so that their answer is never confident.
	vague!: [...string]
	// Signatures for what Slurm, the kernel or the runner reports, which counts even if it comes late in the log.
	reported_late!: [...string]
	// A crash more than this many lines after an error is not treated as a result of that error.
	close_lines!: int & >=1
}
