# A machine, the cluster or the runner failed. The same job may pass elsewhere or later.

gpu-fault:
  class: infra
  match:
    - 'uncorrectable (?:ECC|NVLink|hardware)|ECC_UNCORRECTABLE|cudaErrorECCUncorrectable|double bit ECC'
    - 'NVRM: Xid|\bXid error'
    - 'fallen off the bus|GPU is lost|GPU requires reset|GPU reset (?:begin|required|is required)'
    - 'Unable to determine the device handle'
    - 'HW Exception by GPU|HSA_STATUS_ERROR_HW_EXCEPTION|\bGPU Hang\b'
    - 'over nvlink or a hardware error|NVLINK_UNCORRECTABLE'
    - 'hipErrorECC|ECC error (?:detected|encountered)|uncorrectable (?:memory )?errors? detected|row remapping (?:fail|pending)|NVMLError_GpuIsLost|all links are inActive|ring \S+ timeout, signaled'
    - 'amdgpu: .*(?:failed to respond|GPU reset|RAS .*error|device lost)|Timeout waiting for RPC from GSP|GPU recovery action|NVLink.*(?:fatal error|is down)|Hardware Error\]'
  # Xid 13, 31 and 43 are a program's own faults.
  unless: ['(?:errors?|count) *[:=] *(?:0|N/A)\b|\bno (?:Xid|uncorrectable)|Xid \S+ (?:13|31|43),']
  hides: [serving]
  examples:
    - 'RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution'
    - 'NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.'
    - 'Unable to determine the device handle for GPU 0000:3B:00.0: GPU is lost.'
    - 'HW Exception by GPU node-2 (Agent handle: 0x1f00) reason :GPU Hang'
    - 'CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error'
    - 'amdgpu: 2 uncorrectable errors detected in umc block'
    - 'amdgpu 0000:0c:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE'

# Kernel bugs end this way too, so any named cause goes first.
gpu-launch-failure:
  class: infra
  strength: clue
  match: ['unspecified launch failure|CUDA_ERROR_LAUNCH_FAILED|cudaErrorLaunchFailure|hipErrorLaunchFailure|CUDA error: unknown error']
  examples: ['torch.AcceleratorError: CUDA error: unspecified launch failure']

gpu-unavailable:
  class: infra
  match:
    - "NVIDIA-SMI has failed|Failed to initialize NVML|Driver/library version mismatch"
    - 'system not yet initialized|SYSTEM_NOT_READY|fabric ?manager .*(?:not running|failed)'
    - 'No (?:CUDA|HIP) GPUs are available|no (?:CUDA|ROCm)-capable device|Found no NVIDIA driver|No devices were found|hipErrorNoDevice'
    - 'busy or unavailable|CUDA_ERROR_DEVICE_UNAVAILABLE'
    - 'CUDA (?:unknown error|driver initialization failed)'
    - '/dev/kfd.*(?:No such file|Permission denied|fail)|Unable to open /dev/kfd|amdgpu not found in modules|ROCk module is NOT loaded'
    - 'could not select device driver|nvidia-container-cli: (?:initialization|device|detection|ldcache|mount|container) error'
    - 'NVMLError_(?:Unknown|DriverNotLoaded|LibRmVersionMismatch)|hsa_init (?:failed|returned)|CUDA error: initialization error|expected \d+ GPUs?,? (?:but )?found'
    - 'no GPUs? (?:found|detected|available|visible)|No accelerator .*is available|error from cudaGetDeviceCount|DRIVER_NOT_LOADED|error gathering device information|failed to mount: /dev/'
  unless:
    - 'Error 80[34]: |driver on your system is too old'
  examples:
    - 'Failed to initialize NVML: Unknown Error'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    - 'RuntimeError: No HIP GPUs are available'
    - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
    - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
    - 'Unable to open /dev/kfd read-write: Permission denied'
    - 'nvidia-container-cli: initialization error: nvml error: driver not loaded'
    - 'pynvml.NVMLError_DriverNotLoaded: Driver Not Loaded'
    - 'ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'

# classify.rego turns vLLM's message into gpu-oom when most of the GPU is free.
gpu-occupied:
  class: infra
  match:
    - 'Free memory on device .*is less than desired'
    - 'memory capacity is unbalanced|GPUs may be occupied by other processes'
    - 'Error in memory profiling\. Initial free memory'
    - '(?:GPUs?|VRAM|GPU memory) (?:are |is |was )?(?:still (?:busy|occupied|in use|held|draining)|not (?:clean|reclaimed)|did not drain)'
  unless:
    - '\b(?:waiting|sleeping)\b'
  examples:
    - 'ValueError: Free memory on device cuda:0 (11.2/79.1 GiB) on startup is less than desired GPU memory utilization (0.9, 71.2 GiB).'
    - 'RuntimeError: The memory capacity is unbalanced.'
    - 'AssertionError: Error in memory profiling. Initial free memory 70.1 GiB, current free memory 77.0 GiB.'
    - 'ERROR: GPUs still busy after 900s'

storage-fault:
  class: infra
  match:
    - 'No space left on device|Disk quota exceeded|not enough (?:free )?disk space'
    - 'Stale (?:NFS )?file handle|Read-only file system|Cannot send after transport endpoint shutdown|Structure needs cleaning'
    - '(?:Errno 5\]|os error 5|: )\s?Input/output error|\(os error 5\)'
    - 'Error while (?:creating|attaching to) shared memory segment'
    - 'SQUASHFS error|FATAL ERROR: ?(?:Failed to (?:read|write)|Data queue)'
    - 'Transport endpoint is not connected|nfs: server \S+ not responding|Remote I/O error|storage quota has been hit'
    - 'No usable temporary directory|unable to (?:write|create) (?:new )?(?:index|temporary) file'
  unless: ['^rm: cannot remove|core dump failed']
  examples:
    - 'tar: usr/lib/libtorch.so: Cannot write: No space left on device'
    - 'OSError: [Errno 116] Stale file handle'
    - 'OSError: [Errno 5] Input/output error'
    - 'Error while creating shared memory segment /dev/shm/nccl-a1B2c3 (size 9637888)'
    - 'FATAL ERROR: Failed to read inode table'
    - 'ls: cannot access /lustre/hub: Transport endpoint is not connected'
    - 'FileNotFoundError: [Errno 2] No usable temporary directory found in [''/tmp'']'

# Cleaning up after a failure often fails too, so an earlier crash goes first.
removal-failed:
  class: infra
  strength: clue
  match: ['^rm: cannot remove .*(?:Stale (?:NFS )?file handle|Read-only file system|Input/output error|Transport endpoint)']
  examples: ["rm: cannot remove 'outputs/a': Stale file handle"]

left-by-another-job:
  class: infra
  match:
    - 'address already in use|EADDRINUSE|port is already allocated'
    - 'container name \S+ is already in use'
    - 'Failed to acquire lock for'
    - 'EACCES: permission denied, (?:rmdir|unlink|scandir|open)|File was unable to be removed'
    - "Unable to create '\\S+\\.lock': File exists"
    - '(?:\b|_)port\b.{0,40}(?:is already in use|is not available|is used by)|Could not get lock|file lock .* could not be acquired'
    - 'fatal: (?:missing blob object|bad object|loose object|index file corrupt)'
    - 'File already exists: \S+\.sqsh|failed to bind port .*in use'
  unless: ['trying (?:port|another|next)']
  examples:
    - 'OSError: [Errno 98] Address already in use'
    - 'docker: Error response from daemon: Conflict. The container name "/server" is already in use'
    - 'Failed to acquire lock for /squash/engine.sqsh'
    - "##[error]File was unable to be removed Error: EACCES: permission denied, rmdir '/w/logs'"
    - "fatal: Unable to create '/w/.git/index.lock': File exists."
    - 'ValueError: rpc_port at 30233 is not available.'
    - "##[error]fatal: missing blob object '7d83'"
    - '[ERROR] File already exists: /squash/engine.sqsh'

slurm-fault:
  class: infra
  match:
    - 'Node failure on|DUE TO NODE FAILURE|(?-i:\bNODE_FAIL\b|\bBOOT_FAIL\b)'
    - 'Unable to contact slurm controller|Socket timed out on send/recv|Zero Bytes were transmitted|slurm_persist_conn_open'
    - 'Task launch for \S+ failed|Application launch failed|Something is wrong with the boot of the nodes'
    - '(?:Prolog(?:Slurmctld)?|task_prolog) (?:failed|failure|hung)'
    - 'Munge (?:encode|decode) failed|Protocol authentication error|Job credential expired'
    - 'error: Nodes \S+ are still not ready|Communication connection failure'
    - 'Error generating job credential|Invalid job credential|Slurmd could not|launch.failed.requeued.held|Kill task failed|error: Unable to confirm allocation.*(?:timed out|connect)'
    - 'execve\(\): \S+/slurm_script|container_[gp]_join'
    - 'Slurm (?:backup )?controller (?:in standby|not responding)|Slurm temporarily unable to accept|Header lengths are longer than data|Unable to resolve "\S+": |ResumeTimeout reached|lost connection (?:to|with) slurmstepd'
  unless: ['^(?:squeue|sacct|scancel|slurm_load_jobs)\b', '\bPREEMPTED\b']
  hides: [serving]
  examples:
    - '   JobState=NODE_FAIL Reason=NodeDown'
    - 'salloc: error: Job submit/allocate failed: Unable to contact slurm controller (connect failure)'
    - 'srun: error: Task launch for StepId=4410.0 failed on node gpu-03: Communication connection failure'
    - 'srun: PrologSlurmctld failed, job killed'
    - 'srun: error: Munge decode failed: Expired credential'
    - 'srun: error: Unable to create step for job 4410: Error generating job credential'
    - 'slurmstepd: error: container_g_join failed: 4410'
    - 'sbatch: error: Slurm temporarily unable to accept job, sleeping'

container-runtime-fault:
  class: infra
  match:
    - '(?:Cannot|while trying to|failed to) connect to the docker (?:daemon|API)'
    - 'enroot-\w+: failed to .*(?:Operation not permitted|Permission denied|not implemented)'
    - "pyxis: (?:couldn't mkdir|seccomp filter failed)|Plugin initialization failed"
    - 'failed to (?:register layer|create shim task.*(?:cgroup|timeout))|layer verification failed'
    - 'unexpected commit digest|checksum mismatch for (?:layer|blob)|\[ERROR\] Checksum mismatch'
    - 'unable to retrieve OCI runtime|unresolvable CDI|invalid runtime name'
    - 'failed to write xattr|Invalid image format: |enroot-(?:aufs2ovlfs|mksquashovlfs): failed|pyxis: +mkdir: cannot create|User missing render/video groups'
  examples:
    - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
    - 'enroot-nsenter: failed to create user namespace: Permission denied'
    - 'srun: error: task 0 launch failed: Plugin initialization failed'
    - 'docker: failed to register layer: unexpected EOF'
    - 'commit failed: unexpected commit digest sha256:5dc2, expected sha256:b4e7'
    - 'docker: Error response from daemon: unknown or invalid runtime name: nvidia.'
    - 'slurmstepd: error: pyxis:     [ERROR] Invalid image format: /squash/engine.sqsh'

# pyxis says this before the reason, and it stands only if no signature knows that reason.
container-did-not-start:
  class: infra
  strength: symptom
  match: ["pyxis: (?:couldn't start container|container start failed|failed to import docker image|failed to create container filesystem)|docker: Error response from daemon|Could not create destination file|failed to pull (?:and unpack )?image"]
  examples: ['slurmstepd: error: pyxis: container start failed with error code: 1']

runner-lost:
  class: infra
  match:
    - 'runner has received a shutdown signal'
    - 'lost communication with the server'
    - 'job was not acquired by Runner|GitHub Actions has encountered an internal error'
  examples:
    - '##[error]The runner has received a shutdown signal.'
    - 'The self-hosted runner: h200_03 lost communication with the server.'
    - 'The job was not acquired by Runner of type self-hosted even after multiple attempts'

launcher-says-retriable:
  class: infra
  strength: clue
  match: ['^job event: .* retriable=true:']
  examples: ['job event: type=NoLauncherRecord stage=setup retriable=true: the launch step never ran']

# A kernel's fault is the hardware's when the driver then reports a broken GPU.
fault-was-hardware:
  match: ['fallen off the bus|NVRM: Xid \S+ (?:48|63|64|74|79|94|95|119|120|145|149),|uncorrectable (?:ECC|NVLink) error (?:encountered|detected)']
  clears: [kernel-fault]
  examples: ['NVRM: Xid (PCI:0000:3b:00): 94, pid=7312, Contained: SM (0x1).']

# Another process holds tens of GiB, and this one far less.
gpu-held-by-another:
  class: infra
  match:
    - 'Process \d+ has \d{2,}\.\d+ GiB memory in use\..*this process has (?:\d\.\d+ GiB|[\d.]+ MiB)'
    - 'this process has (?:\d\.\d+ GiB|[\d.]+ MiB) memory in use\..*Process \d+ has \d{2,}\.\d+ GiB'
    - 'Tried to allocate (?:[\d.]+ MiB|\d\.\d+ GiB).*capacity of (?:[6-9]\d|\d{3})\.\d+ GiB.*Of the allocated memory (?:\d\.\d+ GiB|[\d.]+ (?:MiB|KiB|bytes)) is allocated by PyTorch, (?:with .*, )?and (?:\d\.\d+ GiB|[\d.]+ (?:MiB|KiB|bytes)) is reserved'
    - 'Process \d+ has (?:[4-9]\d|\d{3})\.\d+ GiB memory in use\..*this process has [1-3]\d\.\d+ GiB'
  unless: ['this process has (?:[4-9]\d|\d{3})\.\d+ GiB']
  mutes: [gpu-oom]
  hides: [gpu-oom]
  examples:
    - 'CUDA out of memory. Process 51 has 76.90 GiB memory in use. Including non-PyTorch memory, this process has 2.20 GiB memory in use.'
    - 'CUDA out of memory. Including non-PyTorch memory, this process has 2.20 GiB memory in use. Process 51 has 76.90 GiB memory in use.'
    - 'CUDA out of memory. Process 51 has 60.90 GiB memory in use. Including non-PyTorch memory, this process has 18.10 GiB memory in use.'
    - 'HIP out of memory. Tried to allocate 896.00 MiB. GPU 1 has a total capacity of 287.98 GiB of which 0 bytes is free. Of the allocated memory 3.10 GiB is allocated by PyTorch, and 9.00 MiB is reserved by PyTorch'

machine-lacks-something:
  class: infra
  strength: clue
  match:
    - 'number of required GPUs exceeds|Failed to infer device type|libcuda\.so\.1: cannot open|libnvidia-ml\.so\S*: cannot open|database is locked|disk I/O error|reference is not a tree'
    - "can't start new thread|pthread_create failed|insufficient shared memory \\(shm|are out of shared memory|Insufficient space in /dev/shm"
    - 'PermissionError: \[Errno|OSError: \[Errno (?:11|16|24|37|74|107|110)\]'
    - 'FileNotFoundError: .*(?:triton/cache|triton_cache|torchinductor_|torch_compile_cache)'
  examples:
    - 'ValueError: The number of required GPUs exceeds the total number of available GPUs'
    - "RuntimeError: can't start new thread"
    - "PermissionError: [Errno 13] Permission denied: '/raid/hub/.locks/6e25.lock'"
    - "FileNotFoundError: [Errno 2] No such file or directory: '/home/ci/.triton/cache/cff6/k.ttir'"
