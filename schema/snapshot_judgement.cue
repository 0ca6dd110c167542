package schema

#Failure: {
	// False when the class is a guess, which the lifecycle treats as unknown. The default is true.
	confident?: bool
	// The lines that signatures matched. Where they are present, each decision picks the cause from them anew.
	matches?: [...#Match]
}

#Evidence: {
	// True when no attempt's comment keeps the jobs and causes of the newest run that has ended.
	unsaved?: bool
}
