package schema

#Settings: {
	// How the cause of a failed job is picked. The signatures are files under classify/signatures/.
	classify!: {
		// Which class wins when a job's files name different causes with equal confidence.
		precedence!: [...#FailureClass]
		// Signatures that count only in the job log, not in artifacts.
		job_log_only!: [...string]
		// If vLLM refuses to start and at least this share of the GPU is free, the class is gpu-oom. Otherwise it is infra.
		idle_gpu_free_share!: number & >=0 & <=1
	}
}
