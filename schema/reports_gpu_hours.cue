package schema

// Both give the GPU hours spent and the budget, in words; "" when none were counted.
#ReportData: {
	evidence: gpu_hours: string
	ledger: gpu_hours:   string
}
