# An allocation on the GPU failed. A lower memory fraction leaves more room for it.

gpu-out-of-memory:
  class: gpu-oom
  match:
    - '\b(?:CUDA|HIP|ROCm|GPU|device) (?:ran )?out of memory'
    - '(?:cuda|\bhip|(?-i:\bcu[A-Z])|deep_?(?:ep|gemm)|nccl|rccl|cublas|cudnn|nvshmem).*out of memory'
    - 'torch\.(?:cuda\.)?OutOfMemoryError'
    - 'CUDA_ERROR_OUT_OF_MEMORY|out_of_memory: CUDA|cudaErrorMemoryAllocation|hipErrorOutOfMemory|HIP_ERROR_OutOfMemory|hipErrorMemoryAllocation'
    - 'out of (?:GPU|device|video) memory'
    - 'OutOfMemory(?:Error)?[: (].*(?:allocat|GPU|cuda)'
    - 'CUDA OOM (?:while|during|error|on)|Error Code 2: OutOfMemory'
  unless:
    - 'HostAlloc|MallocHost|HostMalloc|HostRegister|pin_memory|pinned|host memory|ray\.exceptions|srun: error'
  examples:
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'
    - 'RuntimeError: Triton Error [HIP]:  Code: 2, Messsage: out of memory'
    - "gpu-03:71:71 [0] include/alloc.h:228 NCCL WARN Cuda failure 2 'out of memory'"
    - 'RuntimeError: CUDA driver error: 2 (CUDA_ERROR_OUT_OF_MEMORY)'
    - 'RuntimeError: ran out of GPU memory while profiling'
    - 'cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 1,073,741,824 bytes'
    - 'ERROR CUDA OOM while allocating 5.16 GiB'

gpu-allocation-failed:
  class: gpu-oom
  match:
    - '(?:BLAS|CUDNN|CUSPARSE|CUSOLVER)_STATUS_ALLOC_FAILED|miopenStatusAllocFailed|Memory not available to allocate buffer|rocblas_status_memory_error'
    - 'HSA_STATUS_ERROR_OUT_OF_RESOURCES|DEVICE_ALLOCATION_FAILED|OUT_OF_DEVICE_MEMORY'
    - 'Failed to (?:CUDA|HIP) (?:calloc|malloc)'
    - '(?:cudaMalloc|hipMalloc|cuMemCreate|cuMemAlloc|hipMemCreate)\w*(?:\(.*\))? failed'
    - '(?:insufficient|not enough) (?:free )?(?:GPU|device|CUDA) memory'
    - '(?:failed|unable) to allocate .*(?:(?:GPU|device|CUDA) memory|on (?:the )?(?:GPU|device)\b)'
    - 'Requested amount of GPU memory .* could not be allocated'
    - 'nvshmem_malloc.*(?:failed|NULL)|allocation failed with OOM on device|STATUS_NOT_INITIALIZED when calling .(?:cu|hip)blasCreate'
    - 'out of memory\. Tried to allocate'
  unless:
    - 'HostAlloc|MallocHost|HostMalloc|pinned|illegal|invalid'
    - '(?:insufficient|not enough) .*(?:KV.cache|cache blocks)|(?:increase|increasing|raise) .{0,20}(?:gpu.memory.utilization|mem.fraction)'
  examples:
    - 'RuntimeError: CUDA error: HIPBLAS_STATUS_ALLOC_FAILED when calling `hipblasCreate(handle)`'
    - 'Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: Code: 0x1008 Available Free mem : 0 MB'
    - 'Failed to CUDA calloc async 608 bytes'
    - 'RuntimeError: cuMemCreate failed with error 2'
    - 'RuntimeError: Executor creation failed due to insufficient GPU memory.'
    - 'RuntimeError: Failed to allocate 4096 MiB of device memory for the workspace'
    - '[TRT] [E] Requested amount of GPU memory (8589934592 bytes) could not be allocated.'
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
    - 'HIP out of memory. Tried to allocate 2.00 GiB.'

# Neither the host nor the KV cache is named, and in an engine that leaves the GPU.
out-of-memory:
  class: gpu-oom
  strength: clue
  match:
    - '(?:error|exception|failed|failure|what\(\)).*out of memory'
    - 'Error: .*(?:failed|unable) to allocate (?:memory|\d[\d.,]* ?(?:bytes|[KMG]i?B))'
  unless: ['srun: error|\bhost\b|\bCPU\b|\bheap\b|fatal: |\bif\b|alloc_req_slots|AlignedAllocator|possibl']
  examples:
    - "Failed: custom_all_reduce.cuh:368 'out of memory'"
    - 'RuntimeError: Failed to allocate memory for requested buffer of size 15728896'
