package schema

// #Settings is everything that settings.yaml can set. Each area adds its fields in settings_<area>.cue.
#Settings: {
	// The format of this file.
	version?: 1
	// Settings of single rules, by rule id.
	rules!: [string]: #RuleSettings
	// Free for an overlay's own rules, which read it as data.settings.custom.
	custom!: {...}
}

// #RuleSettings configures one rule.
#RuleSettings: {
	// Only an error fails the check. "off" disables the rule.
	severity!: "off" | "notice" | "warning" | "error"
}

// #Texts is a texts.yaml: message templates by id, in which {name} stands for a value.
#Texts: [string]: {
	en!: string
	zh?: string
}
