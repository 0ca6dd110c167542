package schema

#RuleSettings: {
	// Reasons for which the rule no longer lowers a finding. A lowered finding lists its reasons as lowered_by.
	enforce?: [...string]
}

#SnapshotFinding: {
	// Why the finding is less severe than its rule.
	lowered_by?: [...string]
}
