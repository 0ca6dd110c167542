package schema

#Settings: {
	// How the cause of a failed job is picked. The signatures are files under classify/signatures/.
	classify!: {
		// Which class wins when a job's files name different causes equally firmly.
		precedence!: [...#FailureClass]
		// Signatures that count only in the job log, not in artifacts.
		job_log_only!: [...string]
		// From this share of a GPU free at start-up, vLLM's refusal is gpu-oom; below it, infra.
		idle_gpu_free_share!: number & >=0 & <=1
	}
}
