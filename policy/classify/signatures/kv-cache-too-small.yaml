# The memory fraction leaves too little for the KV cache. A higher one may help.

kv-cache-has-no-room:
  class: kv-cache-too-small
  match:
    - 'No available memory for the cache blocks'
    - 'Available KV cache memory: -\d'
    - 'larger than the profiled value -\d'
    - '(?:leaves?|left|is) no (?:GPU )?(?:memory|room|space) (?:left )?for (?:the )?KV.cache'
    - '(?:not enough|insufficient) (?:\w+ ){0,2}memory .{0,30}(?:KV.cache|cache blocks|(?:mamba|state) cache)'
    - '(?:max_total_num_tokens|num_kvcache_blocks|num_gpu_blocks|max_mamba_cache_size)(?:=| is | ?<= ?)(?:-\d|0\b|zero|negative)'
    - 'assert .*(?:num_kvcache_blocks|max_total_num_tokens|num_gpu_blocks) > 0'
    - 'max_running_requests? is zero|No free blocks? (?:found|left)'
  unless: ['host memory|CPU memory|Overriding num_gpu_blocks']
  examples:
    - 'ValueError: No available memory for the cache blocks.'
    - 'INFO 03-02 10:00:01 [gpu_worker.py:298] Available KV cache memory: -2.77 GiB'
    - 'max_total_tokens=65536 is larger than the profiled value -1200.'
    - 'ValueError: Loaded weights leave no GPU memory for the KV cache'
    - 'AssertionError: Not enough memory for KV cache with block size(16). At least 1 block is required'
    - 'RuntimeError: max_mamba_cache_size=-14 after profiling'
    - '    assert config.num_kvcache_blocks > 0'
    - 'AssertionError: max_running_request is zero'

kv-cache-below-one-request:
  class: kv-cache-too-small
  match:
    - 'larger than the (?:available KV cache memory|maximum number of tokens that can be stored)'
    - 'exceeds (?:the )?available (?:KV\b|(?:\w+ )?cache (?:blocks|memory|capacity))'
    - 'must be large enough to process at least 1 sequence'
    - 'Impossible to fit (?:in )?any sequence in kvCache'
    - '(?:KV.?cache|state cache|mamba cache|(?:KV|SWA|token|memory) pool)\b.{0,60}(?:too small|is insufficient|not (?:large )?enough|cannot (?:hold|fit|admit))'
    - '(?:Error|Exception)\b.*(?:increase|increasing|raise|larger|higher) .{0,24}(?:gpu.memory.utilization|mem.fraction.static|free.gpu.mem\w*.fraction)'
    - 'Error: (?:Prefill|Decode) out of memory|Out of memory\. Try to lower your batch size'
    - 'requires more KV cache blocks|(?:Error|Exception)\b.*(?:insufficient|not enough) KV.cache'
    - '(?:Error|Exception)\b.*(?:Failed to allocate kv.cache$|Not enough space for (?:the )?(?:mamba|KV)|available KV.cache (?:tokens|blocks).* (?:less|fewer|smaller) than|KV.cache capacity|run out of (?:resource \()?KV.cache)'
    - '(?:Error|Exception|Assertion failed)\b.*(?:not enough|insufficient|out of) (?:free |available )?(?:KV.?cache )?(?:blocks|pages)\b'
    - 'Error: .*requires \d+ KV.cache blocks'
  unless: ['(?:CUDA|HIP) out of memory|OutOfMemoryError|insufficient GPU memory|Free memory on device']
  examples:
    - "ValueError: The model's max seq len (29000) is larger than the maximum number of tokens that can be stored in KV cache (23648)."
    - 'ValueError: max_num_seqs (512) exceeds available Mamba cache blocks (300).'
    - '[TensorRT-LLM][ERROR] maxTokensInPagedKvCache must be large enough to process at least 1 sequence to completion'
    - 'AssertionError: Impossible to fit in any sequence in kvCache'
    - 'RuntimeError: Hybrid state cache is too small to serve any requests.'
    - 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
    - 'RuntimeError: Prefill out of memory. Try to lower your batch size.'
    - 'ValueError: Insufficient KV cache for a request of 131072 tokens'
    - 'AssertionError: Not enough space for mamba ping pong idx'
    - '[TensorRT-LLM][ERROR] Assertion failed: Not enough free blocks for the request'
    - 'RequestError: Request 7 requires 4096 KV cache blocks but only 1024 are available'

# SGLang has other words for a prompt past the context length, so this limit is the pool's.
request-larger-than-pool:
  class: kv-cache-too-small
  strength: clue
  match: ['Input length \(\d+ tokens\) exceeds the maximum allowed length']
  # These are common context lengths, less the six tokens that SGLang keeps back.
  unless: ['allowed length \((?:32762|65530|131066|163834|196602|202746|262138|1048570) tokens']
  examples: ['ValueError: Input length (3034 tokens) exceeds the maximum allowed length (1735 tokens).']
