package schema

import "time"

#Scenario: {
	// The day on which the lifecycle starts, at midnight UTC. The default is 2026-11-02.
	date?: time.Format("2006-01-02")
	// Labels that a maintainer sets as soon as the pull request is open.
	labels?: [...string & !=""]
	// Labels that every GPU job has, besides "self-hosted" and its config's runner.
	job_labels?: [...string & !=""]
	// How long the jobs of an attempt run. The default is 60.
	attempt_minutes?: #ScenarioMinutes
}

#ScenarioRun: {
	// For fail and hang: a part of the job's name. The default is the last benchmark.
	job?: string & !=""
	// How long the jobs of this attempt run, in place of `attempt_minutes`.
	minutes?: #ScenarioMinutes
	// The hours from the events in `meanwhile` until telemetry shows free capacity again. The default is never.
	recovers_after_hours?: number & >0 & <=1000
}

// #ScenarioMinutes is long enough for run lists to catch up, and at most 30 days.
#ScenarioMinutes: int & >=2 & <=43200

// #ScenarioFailure is one of several failed jobs.
#ScenarioFailure: {
	// The job's log, relative to the scenario file.
	log?: string & !=""
	// In place of a log: a failure class, whose first signature's example is the log.
	class?: string & !=""
	// A part of the job's name. The default is the last job that has not failed yet.
	job?: string & !=""

	if class == _|_ {
		log!: _
	}
}
