package schema

#ReportData: notice: {
	// The config's code owners as mentions, joined by spaces.
	owners: string
}
