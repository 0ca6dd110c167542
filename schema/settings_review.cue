package schema

#Settings: {
	review!: #ReviewSettings
	notify!: #NotifySettings
}

// #ReviewSettings describes the code owners' sign-off.
#ReviewSettings: {
	// The words that make a post a sign-off.
	phrase!: string & !=""
	// Where the base branch may keep the checklist. The first file that exists counts.
	checklists!: [...string]
	// The patterns of CODEOWNERS whose paths any listed owner may sign for.
	catch_all!: [...string]
	// The share of an item's words that a sign-off must keep.
	likeness!: number & >0 & <=1
	// Regular expressions: the heading of the sign-off's notes, and words that give a reason for an empty box.
	details!: string
	excuse!:  string
	// A regular expression for a line of the notes which only says that there are none.
	no_notes!: string
	// How a sentence of the notes shows which empty box it explains.
	reasons!: {
		// A regular expression for the words, besides `excuse`, with which a sentence gives a reason.
		cue!: #Pattern @accepts(pattern)
		// A regular expression for a list of items by their numbers.
		numbers!: #Pattern @accepts(pattern)
		// A regular expression for words that mean all the empty boxes.
		empty_boxes!: #Pattern @accepts(pattern)
		// A regular expression for the item which only says that reasons are given.
		promise!: #Pattern @accepts(pattern)
		// How many of an item's first words name its subject.
		subject_words!: int & >=1
		// By a word of the checklist, a regular expression for other ways to say it.
		synonyms!: {
			[string]: #Pattern @accepts(pattern)
		}
		// The words that name no subject, with spaces between them.
		filler!: string
	}
	// The commands of pull.use_commands that need no run id.
	bare_commands!: [...string]
	// Regular expressions for the names of a sweep's jobs. A job uses GPUs if it matches `gpu` and not `helper`.
	jobs!: {setup!: string, gpu!: string, helper!: string, canary!: string, eval_only!: string, eval!: string}
}

// #NotifySettings configures the effects, and the built-in notices.
#NotifySettings: {
	// The accounts whose comments count as klaud-policy's own, besides the token's and lifecycle.bot.
	accounts!: [...string]
	// By comment key, a marker that another bot knows too.
	markers!: [string]: =~"^[\\w:.=-]+( [\\w:.=-]+)*$"
	// By comment key, how that bot began the comment before it had a marker. Without the marker, the newest such comment is edited.
	old_starts!: [string]: string & !=""
	// Phrases that start other bots, besides review.phrase. A comment by klaud-policy never contains one.
	triggers!: [...string & !=""]
	// Regular expressions for the paths whose change brings the reminder.
	reminder_paths!: [...string]
	links!: {
		// The dashboard's address.
		url!: =~"^https?://[\\w.:/-]+$"
		// With `jobs`, a page is linked only if a job that ran has a name which matches.
		pages!: [...{kind!: string, page!: string, jobs?: string}]
	}
}
