# The fallback: an exception that no other signature knows is a fault of the
# software. Those that only report another failure are muted in unknown.yaml.

fatal-exception:
  class: incompatible
  strength: clue
  match:
    - '(?-i:(?:^|[\s\].:])_?[A-Z]\w*(?:Error: |Exception: ))\S'
    - '(?-i:(?:^|[\]):] +)Exception: )\S'
    - '(?-i:(?:^|[\s\]:])(?:AssertionError|NotImplementedError|StopIteration):?\s*$)'
    - '(?-i:torch\._(?:dynamo|inductor)\.exc\.\w+: )'
    - "thread '.*panicked at "
    - 'what\(\):  \S'
  # The machine or the network, not the software; nothing here says which.
  unless:
    - '(?:OS|IO|Permission|FileExists|FileNotFound|EOF|HTTP|HTTPStatus|URL|SSL|Protocol|Response|Payload|Cancelled|CalledProcess|JSONDecode|ZMQ|Dist[A-Za-z]+|nixl(?:Backend|RemoteDisconnect)|KVTransfer|nccl\w+)Error: '
    - 'timed out|timeout(?:Error|Exception| \(| after| waiting| while|$)|Error: timeout|NCCL error|maximum context length'
  examples:
    - "(Worker pid=71) ERROR 03-02 10:00:01 [executor.py:9] KeyError: 'layers.0.mlp.gate.weight'"
    - 'Exception: Capture cuda graph failed: shape mismatch'
    - 'AssertionError'
    - 'torch._dynamo.exc.Unsupported: call_function on a builtin'
    - "thread 'main' panicked at lib/llm/src/kv.rs:88:14:"
    - '  what():  vector::_M_range_check'
