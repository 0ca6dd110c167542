package schema

#Settings: lifecycle!: branches!: {
	// The claims of InferenceX's own bot. They are respected, and none is written here, because that bot stops if it cannot parse one.
	upstream_claim!: string & !=""
	// Where the bot puts its claims if `claim` is under `upstream_claim`.
	own_claim!: string & !="" & !~"^klaud/claim-"
}
