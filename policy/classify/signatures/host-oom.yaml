# The machine's own memory ran out. No GPU setting helps.

oom-killer:
  class: host-oom
  match:
    - 'oom[-_]kill(?: event|:|er\b)'
    - '\bOOM[- ]?Killed\b'
    - 'Out of memory: Kill'
    - 'memory cgroup out of memory|cgroup out-of-memory handler'
    - 'srun: error: .*: Out Of Memory'
    - '(?-i:\bOUT_OF_MEMORY\b|\bOUT_OF_ME\+)'
    - 'Exceeded (?:job|step) memory limit|exceeded memory limit'
    - 'node running low on memory|killed due to memory pressure'
    - 'Killed signal terminated program|died due to signal 9|compiler error: Killed'
  unless: ['OOMKilled\W+false|Detected 0 oom|potential root causes|possibly|may have been partially swapped']
  # A process that is being killed takes its GPU with it, and its peers report that first.
  clears: [gpu-unavailable, gpu-occupied, gpu-out-of-memory, kernel-fault]
  hides: [serving]
  examples:
    - "slurmstepd: error: Detected 2 oom-kill event(s) in StepId=4410.0."
    - '"OOMKilled": true,'
    - 'Memory cgroup out of memory: Killed process 7312 (python3)'
    - 'srun: error: gpu-03: task 0: Out Of Memory'
    - '   JobState=OUT_OF_MEMORY Reason=OutOfMemory'
    - 'slurmstepd: error: Exceeded job memory limit'
    - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
    - 'c++: fatal error: Killed signal terminated program cc1plus'

host-allocation-failed:
  class: host-oom
  match:
    - 'Cannot allocate memory'
    - "DefaultCPUAllocator: (?:can't allocate|not enough) memory"
    - 'std::bad_alloc'
    - '(?-i:\b(?:_Array)?MemoryError(?::|$))'
    - '(?:not enough|insufficient|out of) (?:free |available )?(?:host|CPU|system|pinned) (?:memory|RAM)'
    - '(?:HostAlloc|MallocHost|HostMalloc|HostRegister|pin_memory\(\)).*(?:fail|error|out of memory|OutOfMemory|MemoryAllocation)'
    - '(?:failed|unable) to (?:allocate|pin) .*(?:pinned|host memory|CPU memory|host buffer)'
    - 'Too large swap space'
    - 'memory allocation of \d+ bytes failed'
    - '(?:host|CPU|system) (?:memory|RAM) (?:is |was )?(?:exhausted|insufficient|too small)|exceeds (?:the )?available (?:host|CPU|system) (?:memory|RAM)'
    - 'but only .*(?:GB|GiB) (?:of )?(?:RAM|(?:host|CPU|system) memory)|(?:host|CPU offload|pinned) memory.* but only |runtime: out of memory|JavaScript heap out of memory'
  # Registering memory for RDMA fails this way when the node's lock limit is too low.
  unless: ['ibv_|UCX +ERROR|register memory|static TLS|bad_alloc.*CUDA']
  examples:
    - 'OSError: [Errno 12] Cannot allocate memory'
    - "RuntimeError: [enforce fail at alloc_cpu.cpp:119] err == 0. DefaultCPUAllocator: can't allocate memory"
    - "terminate called after throwing an instance of 'std::bad_alloc'"
    - 'MemoryError'
    - 'ValueError: Not enough host memory available. Requesting 412.00 GB but only have 96.10 GB free.'
    - 'RuntimeError: cudaHostAlloc failed: out of memory'
    - 'RuntimeError: Failed to allocate 300 GiB of pinned memory'
    - 'ValueError: Too large swap space. 640.00 GiB out of the 503.51 GiB total CPU memory is allocated for the swap space.'
    - 'memory allocation of 68719476736 bytes failed'
    - 'RuntimeError: the offload pool of 900 GB exceeds available host memory'
    - 'ValueError: Requested 1500 GB of CPU offload memory but only 900 GB is free'

scheduler-killed:
  class: host-oom
  strength: clue
  match: ['(?-i:(?:^|\] )Exit code: -9$)|scheduler died .*exit code: -9\)']
  examples: ['[2026-03-02 10:00:01] Exit code: -9']
