package schema

// #OverlayInput is the input of the rules in the category policy/, which run when something is wrong with the overlay.
#OverlayInput: {
	// What is wrong with the overlay as it would be after the merge.
	problems!: [...#OverlayProblem]
}

// #OverlayProblem is one fault of a proposed overlay.
#OverlayProblem: {
	// The step that found it. "time" and "memory" mean that the steps were cut short.
	// "inherited" is a mistake that the base branch has too, and "base" says that the base branch's overlay does not load.
	stage!: "load" | "test" | "verify" | "unverified" | "time" | "memory" | "inherited" | "base"
	// A file of the overlay; empty when no one file is at fault.
	file!:   string
	line!:   int
	column!: int
	// What is wrong. zh is empty where there is only a compiler's English.
	detail!: {en!: string, zh!: string}
}

#Settings: {
	// Limits of the process that tries the overlay which a change proposes.
	proposed!: {
		// The time for loading, testing and verifying together.
		max_seconds!: number & >0 & <=3600
		// The memory that the process may hold.
		max_memory_mib!: int & >=64 & <=65536
	}
}
