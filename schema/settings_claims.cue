package schema

#Settings: lifecycle!: branches!: {
	// The claims of upstream's bot. We respect them and write none here, for upstream stops at one that it cannot parse.
	upstream_claim!: string & !=""
	// Our claims, while `claim` is under `upstream_claim`.
	own_claim!: string & !="" & !~"^klaud/claim-"
}
