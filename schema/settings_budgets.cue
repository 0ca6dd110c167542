package schema

#Settings: lifecycle!: {
	// The minutes between a run's end and its first retry, its second, and so on. Later retries take the last value.
	retries!: wait_minutes!: [...number & >=0]
	capacity!: {
		// The candidate is deferred if every reconcile for this long finds the cluster full.
		full_hours!: number & >=0
		// How long stale or unreadable telemetry may delay a launch.
		doubt_minutes!: number & >=0
	}
	gpu_hours!: {
		// A candidate may spend this many times its estimate.
		times_estimate!: number & >0
		// The estimate is the GPUs of every point and eval of one smoke run and one sweep, for this many hours each.
		hours_per_job!: number & >0
		// The GPUs of a job when neither its name nor the planned points show them.
		assumed_gpus!: int & >=1
	}
	hung!: {
		// A job hangs once it has run this many times as long as the slowest of its siblings that passed.
		times_siblings!: number & >=1
		// It must also have run this many minutes longer than that sibling.
		extra_minutes!: number & >=0
	}
	// Budgets for the candidates on some clusters. "mi300x" matches the runners mi300x and cluster:mi300x-amds.
	clusters!: #BudgetsByPattern
	// Budgets for the candidates with a config key that matches. They override a cluster's budgets.
	configs!: #BudgetsByPattern
}

// #BudgetsByPattern maps a name, in which * stands for any text and ? for one character, to budgets.
#BudgetsByPattern: {
	[string]:                   #Budgets
	[!~"^[A-Za-z0-9*?._:-]+$"]: error("a pattern has only letters, digits and the characters * ? . _ : -")
}

// #Budgets are the settings under `lifecycle` that can differ between candidates.
#Budgets: {
	retries?: {per_head?: int & >=0, unknown?: int & >=0, wait_minutes?: [...number & >=0]}
	repair?: {max_steps?: int & >=0, max_total?: int & >=0}
	preempted?: max_attempts?: int & >=1 & <=50
	starved?: {after_hours?: number & >0, max_in_a_row?: int & >=1}
	sync?: max_voided_sweeps?: int & >=1
	capacity?: {full_hours?: number & >=0, doubt_minutes?: number & >=0}
	gpu_hours?: {times_estimate?: number & >0, hours_per_job?: number & >0, assumed_gpus?: int & >=1}
	hung?: {times_siblings?: number & >=1, extra_minutes?: number & >=0}
}
