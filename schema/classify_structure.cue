package schema

#Signature: {
	// Makes the match open a passage: "mutes" then acts on the lines after it, for as long as
	// each matches one of these regular expressions and none of "unless".
	while?: [string, ...string]
	// Regular expressions for the last line of the passage.
	until?: [string, ...string]
	// Plain texts, one of which starts the passage's first line. They keep the scan fast when
	// "match" has little fixed text.
	begins?: [!="" & string, ...!="" & string]
	// Whether the passage's first line names a frame of a traceback.
	frame?: bool
	// The signature counts only once it has matched this many lines with no new evidence between them.
	repeats?: int & >=1 & <=1000
}

#Match: {
	// The innermost frame of the traceback that the line ends.
	frame?: string
}
