package schema

// #FleetScenario scripts some days of a whole repository for `simulate`. Days count from 0, and may be fractions.
#FleetScenario: {
	kind!: "fleet"
	// The format's version.
	version!: 1
	// The first day. The default is 2026-11-02.
	date?: =~"^\\d{4}-\\d\\d-\\d\\d$"
	days!: number & >0 & <=366
	// How often `plan --apply` runs. The default is 4.
	plan_every_hours?: number & >=1
	// The size of each cluster. The default is 64.
	nodes?: int & >=1
	// How long a run attempt takes. The default is 120.
	attempt_minutes?: int & >=1
	// How long a maintainer takes to merge a ready pull request. The default is 12.
	merge_after_hours?: number & >=0
	// How long a maintainer takes to close one that is blocked or escalated. The default is 72.
	close_after_hours?: number & >=0
	releases?: [...{
		// When it is published. A day before 0 has it there from the start.
		day!: number & >=-366
		// The image. Without one, each image in use gets a successor with a later version, date or commit.
		image?: string & !=""
		// For successors: only of the images whose name contains this text.
		repository?: string & !=""
		// For successors: again at this interval.
		every_days?: number & >=1
		// The class of failure with which every run of it ends.
		fails?: string & !=""
	}]
	// When other people's jobs fill clusters.
	busy?: [...#FleetPeriod]
	// When one node of a cluster fails a job of every attempt, with an infra failure.
	bad_nodes?: [...#FleetPeriod]
}

// #FleetPeriod is some days of the clusters whose names contain a text.
#FleetPeriod: {cluster!: string, from_day!: number & >=0, to_day!: number & >from_day}
