package schema

#Settings: classify!: {
	// Signatures that fit several causes, so that their answer is never confident.
	vague!: [...string]
	// Signatures for what Slurm, the kernel or the runner reports, which is believed however late it comes.
	reported_late!: [...string]
	// A crash more than this many lines after an error is not taken for its consequence.
	close_lines!: int & >=1
}
