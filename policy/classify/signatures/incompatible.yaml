# The image cannot run this model, recipe or GPU. Only a change to one of them helps.

argument-rejected:
  class: incompatible
  match:
    - 'error: (?:unrecognized arguments|ambiguous option|argument -|the following arguments are required|unexpected argument)'
    - 'Error: (?:No such option|Invalid value for)'
    - 'Extra inputs are not permitted'
  unless: ['\b(?:400|BadRequest\w*)\b']
  examples:
    - "launch_server.py: error: argument --attention-backend: invalid choice: 'mla'"
    - 'Error: No such option: --max_draft_len'
    - '  Extra inputs are not permitted [type=extra_forbidden, input_value=True, input_type=bool]'

model-unsupported:
  class: incompatible
  match:
    - 'does not recognize this architecture'
    - 'Model architectures? .*(?:not supported|failed to be inspected)'
    - '(?:Unknown|Unsupported) (?:model )?(?:architecture|quantization method)|has no SGlang implementation'
  examples:
    - 'The checkpoint has model type `m2` but Transformers does not recognize this architecture.'
    - "Value error, Model architectures ['M2ForCausalLM'] are not supported for now."
    - 'ValueError: Unknown quantization method: mxfp6.'

built-for-another-platform:
  class: incompatible
  match:
    - 'no kernel image is available|invalid device function|hipErrorNoBinaryForGpu|device kernel image is invalid|compiled with an unsupported toolchain'
    - 'driver version is insufficient|driver on your system is too old|unsupported display driver / cuda driver|unsatisfied condition: cuda|forward compatibility was attempted'
    - 'exec format error'
    - "symbol lookup error|error while loading shared libraries|version .(?:GLIBC|CXXABI)\\S+ not found"
    - 'Unsupported gpu architecture|ptxas(?:-blackwell)? (?:fatal|error)|nvcc fatal'
    - 'not configured with (?:CUDA|ROCm) support|VRAM memory is detected as host|\[ERROR\] Unsupported architecture'
  unless: ['no version information']
  examples:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=13.0, please update your driver'
    - 'exec /bin/bash: exec format error'
    - 'python3: error while loading shared libraries: libcudart.so.12: cannot open shared object file'
    - "nvcc fatal   : Unsupported gpu architecture 'compute_103a'"
    - 'ucx_utils.cpp:576] UCX is likely not configured with CUDA support.'

kernel-fault:
  class: incompatible
  match:
    - 'illegal (?:memory access|instruction) was encountered|CUDA_ERROR_ILLEGAL_|(?:cuda|hip)ErrorIllegal|error: misaligned address'
    - 'device-side assert triggered'
    - 'Memory access fault by GPU|HSA_STATUS_ERROR_(?:MEMORY_APERTURE|MEMORY_FAULT|ILLEGAL_INSTRUCTION|INVALID_ISA|EXCEPTION)'
    - 'out of resource: (?:shared|tensor) memory|too many resources requested for launch'
    - 'operation not permitted when stream is capturing'
  examples:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
    - 'RuntimeError: CUDA error: device-side assert triggered'
    - 'Memory access fault by GPU node-4 (Agent handle: 0x1f00) on address 0x7f00. Reason: Unknown.'
    - 'OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
    - 'RuntimeError: HIP error: operation not permitted when stream is capturing'

# Optional parts fail in these ways without harm, so they are only clues.
software-broken:
  class: incompatible
  strength: clue
  match:
    - '(?:python[\d.]*|Error): No module named '
    - '(?:vllm|python[\d.]*|sglang|trtllm-\w+): command not found|executable file not found|failed to execute: .*No such file'
    - 'ninja: build stopped|failed (?:to )?build jit|LLVM ERROR|PassManager::run failed'
    - '(?:\[TensorRT-LLM\]\[ERROR\]|what\(\):) .*(?:Assertion failed|not supported|unsupported)'
    - 'ncclInvalid(?:Usage|Argument)|NCCL error.*invalid usage'
    - 'Illegal instruction +\(core dumped\)|Fatal Python error: Illegal instruction'
    - 'Hunk #\d+ FAILED|patch does not apply|ResolutionImpossible'
    - '\[TensorRT-LLM\]\[ERROR\] Encountered an error|Assertion .+ failed\.|Check failed: '
    - 'OSError: .*(?:cannot open shared object|undefined symbol|CUDA_HOME)|FileNotFoundError: .*(?:[''/](?:ninja|nvcc|hipcc|g\+\+|gcc|cmake)''|-packages/|\.(?:py|so|cu)''$)|CalledProcessError: .*(?:ninja|nvcc|hipcc|gcc|[cg]\+\+|clang|cmake|ptxas)'
    - 'does not look like a tar archive|Failed to mount: \S+\.sqsh'
  examples:
    - '/usr/bin/python3: No module named sglang.launch_server'
    - 'serve.sh: line 12: trtllm-serve: command not found'
    - 'ninja: build stopped: subcommand failed.'
    - '  what():  [TensorRT-LLM][ERROR] Assertion failed: FP4 GEMM is not supported on this device'
    - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'
    - 'Fatal Python error: Illegal instruction'
    - 'error: vllm/config.py: patch does not apply'
    - '[TensorRT-LLM][ERROR] Encountered an error in forwardSync function: vector too long'
    - 'OSError: libcudart.so.12: cannot open shared object file: No such file or directory'
    - 'tar: This does not look like a tar archive'

# The parts of the image do not fit each other or the recipe, on every try.
interface-changed:
  class: incompatible
  strength: clue
  match:
    - '(?-i:\b(?:ImportError|ModuleNotFoundError|NotImplementedError|SyntaxError|NameError)): \S'
    - 'TypeError: .*(?:unexpected keyword argument|required (?:positional|keyword-only) argument|positional arguments? but|is not callable)'
    - 'AttributeError: .*has no attribute'
    - '(?:ValueError|AssertionError|RuntimeError): .*(?:not supported|unsupported|only supports?|does not support|is not divisible|must be divisible|not compatible|is not valid for)'
    - 'invalid device ordinal|(?:hip|cuda)ErrorInvalidDevice\b|\d validation errors? for \w*(?:Config|Args)|Invalid config in \S+\.ya?ml|ipc path .* is longer than'
  # A missing value is often what an earlier failure left, and the driver's library is the machine's.
  unless: ['NoneType|libcuda\.so|libnvidia-ml']
  examples:
    - "ImportError: cannot import name 'fused_moe' from 'kernels'"
    - "TypeError: forward() got an unexpected keyword argument 'sinks'"
    - "AttributeError: 'Pool' object has no attribute 'layers'"
    - "ValueError: moe_backend='x' is not supported for FP8 MoE."
    - '1 validation error for ParallelConfig'

# Once a server has worked, a segmentation fault says too little; server-ready hides this.
crash-at-start-up:
  class: incompatible
  strength: clue
  match: ['Segmentation fault|Segfault encountered']
  examples: ['Fatal Python error: Segmentation fault']
