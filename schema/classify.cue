package schema

// #FailureClass says what kind of thing stopped a job, and so what may help.
#FailureClass: "gpu-oom" | "kv-cache-too-small" | "host-oom" | "infra" | "preempted" | "capacity" | "readiness" | "incompatible" | "accuracy" | "unknown"

// #Strength says how surely a line tells why a job failed. Each outranks those after it.
#Strength: "cause" | "clue" | "hint" | "symptom"

// #Signatures is a file under classify/signatures/: signatures by id.
#Signatures: [string]: #Signature

// #Signature recognises one kind of log line.
#Signature: {
	// What the line is evidence of. Without a class, the signature only affects others.
	class?: #FailureClass
	// The default is "cause".
	strength?: #Strength
	// Regular expressions (RE2, ignoring case), of which one must match the line.
	match!: [string, ...string]
	// Regular expressions, of which none may match the line.
	unless?: [...string]
	// Signatures, classes or strengths whose earlier matches no longer count.
	clears?: [...string]
	// Signatures, classes or strengths that do not count on the same line.
	mutes?: [...string]
	// Signatures, classes or strengths whose later matches do not count, until this one is cleared.
	hides?: [...string]
	// Signatures that open a stage: this one counts only after one of them, until that is cleared.
	during?: [...string]
	// Lines that `policy test` must find to match, at least one for each pattern.
	examples!: [string, ...string]
}

// #Match is a line that a signature matched, with what that signature means.
#Match: {
	signature!: string
	class?:     #FailureClass
	strength?:  #Strength
	clears?: [...string]
	hides?: [...string]
	during?: [...string]
	source!: "job-log" | "server-log" | "job-event"
	// The artifact, and the path inside it.
	file?:    string
	line!:    int & >=1
	excerpt!: string
}

// #ClassifyInput is the input of data.klaud.classify.result.
#ClassifyInput: {
	// The matches of one job, file after file and in the order of their lines.
	matches!: [...#Match]
}
