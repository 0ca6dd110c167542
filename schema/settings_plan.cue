package schema

#Settings: {
	// What `plan` opens next.
	plan!: {
		// How many candidates may be in progress, including those of InferenceX's own bot. Paused and ready ones do not count.
		max_at_work!: int & >=0
		// A master with this many candidates that await a person gets no more.
		max_awaiting_person!: int & >=0
		// How long a claim without an open pull request counts as a candidate at work.
		claim_hours!: number & >=0
		// How far back closed candidates are read. No hold lasts longer.
		history_days!: int & >=1
		// Whether configs with no AgentX scenario are planned too.
		without_agentx!: bool
		// Families with a key that matches one of these globs are never picked.
		exclude!: [...string]
		// What puts a family first: "idle" clusters, and "stale" results. The first in the list counts most.
		order!: [...("idle" | "stale")]
		// How many of a family's points need a published baseline.
		min_baseline_points!: int & >=0
		images!: {
			min_age_hours!: number & >=0
			// Whether an image of unknown age may be picked.
			pick_unknown_age!: bool
		}
		overlap!: {
			// Whether a pull request that changes a config's recipe also stops its family from being picked.
			recipes!: bool
			// A pull request that nobody has updated for this long no longer stops a family from being picked. 0 means no limit.
			max_idle_days!: number & >=0
		}
		capacity!: {
			// What a pick reserves: the nodes of all jobs of its sweep, or of the largest.
			reserve!: "sweep" | "largest-job"
			// Clusters whose free share is in the same step of this size are equally idle.
			idle_step_percent!: number & >0 & <=100
			// How many picks a cluster gets in one plan while its telemetry cannot be trusted.
			picks_when_unknown!: int & >=0
		}
		holds!: {
			// After these endings the image is not offered to the family again. An ending is an outcome, or "incompatible".
			image_after!: [...(#Outcome | "incompatible")]
			// After these endings, older images are not offered either.
			older_images_after!: [...(#Outcome | "incompatible")]
			// How long a family is held after a candidate ends in each of these ways.
			hours!: {[#Outcome | "incompatible"]: number & >=0}
			// How long the whole family is held if the pull request does not show which image to hold.
			unknown_image_hours!: number & >=0
			// A pull request with this label causes no hold.
			release_label!: string
			// The label with which InferenceX's own bot marks an incompatible image.
			incompatible_label!: string
			// An image that was incompatible for this many families is held for all.
			incompatible_families!: int & >=1
			// This many infra endings on a cluster within `hours` limit it to `picks`.
			infra!: {endings!: int & >=1, hours!: number & >=0, picks!: int & >=0}
		}
	}
}
