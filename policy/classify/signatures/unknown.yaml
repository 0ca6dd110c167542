# Lines that show a failure without its reason. They give `unknown` a place in
# the log, and keep what follows a death from being taken for its cause.

time-limit:
  class: unknown
  strength: clue
  match: ['DUE TO TIME LIMIT|JobState=TIMEOUT|exceeded (?:its time limit|the maximum execution time)|##\[error\]The action .* has timed out']
  hides: [cancelled-from-outside, killed, serving]
  examples: ['slurmstepd: error: *** JOB 4410 ON gpu-03 CANCELLED AT 2026-03-02T14:00:00 DUE TO TIME LIMIT ***']

engine-hung:
  class: unknown
  strength: hint
  match:
    - 'RPC call to \w+ timed out|Engine iteration timed out'
    - 'Watchdog (?:timeout \(|caught collective operation timeout)|watchdog got stuck|Hang detected|Timeout at NCCL work'
    - 'DeepEP (?:\w+ )?timeout|DeepEP error: .*timeout'
  mutes: [fatal-exception, software-broken]
  hides: [gpu-launch-failure, fatal-exception, interface-changed, software-broken, crash-at-start-up, fabric-fault, rendezvous-failed, service-unreachable, cancelled-from-outside, killed, serving]
  examples:
    - 'TimeoutError: RPC call to sample_tokens timed out.'
    - '[2026-03-02 10:00:01 TP0] Scheduler watchdog timeout (self.watchdog_timeout=300)'
    - 'DeepEP timeout check failed: rank = 3'

# The engine's own traceback comes after these words.
engine-failing:
  class: unknown
  strength: symptom
  match: ['EngineCore (?:failed to start|encountered a fatal)|WorkerProc (?:failed to start|hit an exception)|Scheduler hit an exception|^Process (?:ModelRunner|EngineCore|SpawnProcess|Process-)\S*:$|\[E\] Traceback|Failed to initialize executor|Error in event loop|run_engine: exception: ']
  hides: [cancelled-from-outside, killed, benchmark-started, engine-advanced, engine-warmed-up, server-came-up, serving]
  examples: ['[2026-03-02 10:00:01 TP1] Scheduler hit an exception: Traceback (most recent call last):']

server-died:
  class: unknown
  strength: symptom
  match:
    - 'EngineDeadError|Engine core initialization failed|Engine process failed to start|WorkerProc initialization failed'
    - 'died (?:unexpectedly|during|before)|exited unexpectedly|scheduler is dead|ActorDiedError|ChildFailedError|Critical process .*exited'
    - 'Received sigquit from a child|SIGQUIT received|Executor worker returned error|MPI_ABORT was invoked|Fatal Python error'
    - '(?:server|workers?|engine|frontend) (?:process )?(?:failed to|did not|never) (?:start|become|became|come up)|Initialization failed\. warmup'
    - 'Executor failed\.|executor is shutting down|other ranks that didn''t finish loading|All requests failed|Background loop (?:has errored|is stopped)'
    - 'EngineCore encountered an issue'
    - 'Failed to (?:initialize|start) all EngineCore|unexpected SHUTDOWN signal|sent SHUTDOWN during|load model runner failed'
  mutes: [fatal-exception]
  hides: [cancelled-from-outside, killed, rendezvous-failed, fabric-fault, link-fault, transfer-failed, service-unreachable, benchmark-started, engine-advanced, engine-warmed-up, server-came-up, serving]
  examples:
    - 'RuntimeError: Engine core initialization failed. See root cause above.'
    - 'ERROR: Server process 71 died during benchmark'
    - 'RuntimeError: Executor worker returned error'
    - 'RuntimeError: Server did not become healthy'
    - 'RuntimeError: Executor failed.'
    - 'ERROR Error processing valid record: EngineCore encountered an issue.'
    - 'RuntimeError: Engine Core Mgr: Received unexpected SHUTDOWN signal from DP rank 0 during initialization'

peer-lost:
  class: unknown
  strength: symptom
  match:
    - 'Connection (?:reset|closed) by (?:remote )?peer|Connection refused|Broken pipe|Cannot connect to host|ServerDisconnectedError'
    - 'NCCL communicator was aborted|NCCL error: unhandled|ncclUnhandledCudaError'
    - 'Initial test run failed|Warmup failed|RuntimeError: (?:cancelled|Event loop is closed|Session is closed|Benchmark failed)|RetryError: |ConnectionError: |ConnectError: '
    - 'ZeroDivisionError: float division|local variable ''outputs'''
    - 'reached monitoredBarrier|failed to pass monitoredBarrier'
    - 'Inference server error: |InferenceClientError|InvalidInferenceResultError|EngineGenerateError|openai\.(?:APIConnection|InternalServer|APITimeout)Error|ClientPayloadError|ClientConnectorError'
  mutes: [fatal-exception]
  examples:
    - 'RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:4021'
    - 'RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
    - 'ValueError: Initial test run failed - Please make sure benchmark arguments are correctly specified.'
    - "UnboundLocalError: cannot access local variable 'outputs'"
    - 'RuntimeError: Rank 3 successfully reached monitoredBarrier, but received errors'
    - 'InferenceClientError: Inference server error: Stream ended'

command-failed:
  class: unknown
  strength: symptom
  match:
    - 'srun: error: .*(?:Exited with exit code \d|: Bus error|: Aborted|: Segmentation fault)|DUE TO TASK FAILURE|Segfault encountered|line \d+: +\d+ (?:Segmentation fault|Aborted  |Bus error)'
    - '^(?:Eval-only )?run failed: '
    - '(?:failed[ _]request|request[ _]error|error)[ _](?:rate|threshold).*exceed|too many failed requests|metric coverage below the required|Run aborted \('
    - '^job event: '
    - '(?:timed out|timeout|gave up) (?:\S+ ){0,3}waiting for (?:the )?(?:\S+ )?(?:server|workers?|health)|benchmark timed out'
    - '(?:salloc|sbatch): error: (?:Job submit/allocate|Batch job submission) failed'
  unless: ['exit code (?:137|143)\b']
  mutes: [fatal-exception]
  hides: [cancelled-from-outside, killed]
  examples:
    - 'srun: error: gpu-03: task 0: Exited with exit code 1'
    - 'Run failed: Benchmark result r.json not found.'
    - 'RuntimeError: request error rate 0.31 exceeds 0.10'
    - 'job event: type=ExitStatus stage=serve retriable=false: exited 1'
    - 'Timed out waiting for the server'
    - 'sbatch: error: Batch job submission failed: Unspecified error'

# Uploads and clean-up go on after this, and their troubles are not the cause.
step-failed:
  class: unknown
  strength: symptom
  match: ['^##\[error\](?:Process completed with exit code|The operation was canceled|The process .* failed with exit code)']
  unless: ['exit code (?:130|143)\b']
  hides: [clue, hint, infra, capacity, preempted]
  examples: ['##[error]Process completed with exit code 1.']
