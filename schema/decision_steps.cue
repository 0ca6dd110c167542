package schema

#Step: {
	report?: {
		// An earlier attempt of the run, whose comment is written over.
		replaces?: int & >0
	}
	entry?: {
		// The entry's scenario-type. Without it, the entry names every scenario that the family runs.
		scenarios?: [string, ...string]
	}
	// For the commit of a sync: the link of the candidate's changelog entry.
	link?: string
}
