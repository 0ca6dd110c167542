package schema

import "time"

#Settings: waivers!: #WaiverSettings

// #WaiverSettings says who may excuse a finding, and holds the waivers that last until a date.
#WaiverSettings: {
	// The words that start a waiver in a comment.
	command!: string & =~"^/"
	// The repository permissions that may waive. GitHub reports the maintain role as write.
	permissions!: [..."admin" | "write" | "read"]
	// Rules that nobody can waive, as ids or as category/*.
	never!: [...string]
	// Waivers that last until a date, each under a name of your choice.
	granted!: [string]: #GrantedWaiver
}

// #GrantedWaiver excuses a rule for one config until a date.
#GrantedWaiver: {
	// A rule id, or category/* for all rules of a category.
	rule!: string & =~"^[a-z0-9-]+/([a-z0-9-]+|\\*)$"
	// The config's key. In it, * matches any run of characters.
	config!: string & !=""
	// The last day on which it holds, in UTC, as YYYY-MM-DD.
	until!: string & time.Format("2006-01-02")
	// Who granted it.
	by!: string & !=""
	// Why.
	reason!: string & !=""
}
