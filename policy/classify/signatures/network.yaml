# Networks and services. Most of these errors are survived, and some follow
# another process's crash, so they are clues that later progress clears.

download-failed:
  class: infra
  strength: clue
  match:
    - 'Could not resolve host|Temporary failure (?:in name resolution|resolving)|Name or service not known|NameResolutionError|no such host|EAI_AGAIN|server misbehaving'
    - 'toomanyrequests|Too Many Requests|pull rate limit|rate limit exceeded|We had to rate limit'
    - '(?:returned error(?: code)?|HTTP status|unexpected status|HTTP Error|status code(?: does not indicate success)?):? \(?(?:429|50[0234])\b'
    - '50[0234] (?:Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out|Internal Server Error).*https://'
    - 'curl: \((?:5|6|7|16|18|28|35|55|56|92)\) '
    - 'TLS handshake timeout|i/o timeout|Client\.Timeout exceeded|net/http: request canceled|Network is unreachable|No route to host'
    - 'HTTPSConnectionPool.*(?:timed out|Max retries exceeded)|IncompleteRead\(|SSLEOFError|UNEXPECTED_EOF_WHILE_READING|The read operation timed out|peer closed connection without sending complete'
    - "couldn't connect to 'https|trying to locate the files? on the Hub|CAS service error|Consistency check failed: file should be"
    - "fatal: (?:unable to access 'http|early EOF|the remote end hung up)|error: RPC failed"
    - 'Failed to (?:Create|Finalize)Artifact|##\[error\].*(?:Failed to (?:resolve action )?download|Unable to download artifact.*retries)'
    - '\bECONNRESET\b|\bETIMEDOUT\b|read tcp .*connection reset by peer|error pulling image configuration|error sending request for url'
    - '(?:https://|:443\b).*(?:context deadline exceeded|timed out|connection (?:refused|reset)|unexpected EOF|gateway time|bad gateway)'
    - 'error occurred while downloading|Request failed after \d+ retries|(?:ChunkedEncoding|Proxy)Error: |httpx\.(?:ReadTimeout|ConnectTimeout|ReadError|RemoteProtocolError)|CERTIFICATE_VERIFY_FAILED|x509: certificate|E: Failed to fetch'
  unless:
    - '\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::| port |.?, port=)(?:[0-46-9]|5\d\d)|"(?:GET|POST) /|thrown while requesting|^Error while downloading|40[134] (?:Client Error|Unauthorized|Forbidden|Not Found)|returned error: 40'
    - '^curl: \(56\) Recv failure: Connection reset'
  examples:
    - 'socket.gaierror: [Errno -3] Temporary failure in name resolution'
    - 'huggingface_hub.errors.HfHubHTTPError: 429 Client Error: Too Many Requests for url: https://huggingface.co/api/models/org/m'
    - '[ERROR] URL https://registry.example/v2/engine/blobs/sha256:ab returned error code: 502 Bad Gateway'
    - 'requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: https://huggingface.co/org/m'
    - 'curl: (56) OpenSSL SSL_read: Connection reset by peer, errno 104'
    - 'Error response from daemon: Get "https://registry.example/v2/": net/http: TLS handshake timeout'
    - 'urllib3.exceptions.IncompleteRead: IncompleteRead(1024 bytes read, 4096 more expected)'
    - 'RuntimeError: Data processing error: CAS service error : Reqwest Error'
    - 'fatal: early EOF'
    - '##[error]Failed to CreateArtifact: Unable to make request: ETIMEDOUT'
    - 'Error response from daemon: Get "https://registry.example/v2/": context deadline exceeded'
    - 'RuntimeError: An error occurred while downloading using `hf_transfer`.'

fabric-fault:
  class: infra
  strength: clue
  match:
    - 'NET/IB ?: Got (?:completion|async (?:fatal )?event)|IBV_WC_RETRY_EXC_ERR|transport retry count(?:er)? exceeded'
    - '(?:ibv_modify_qp|ibv_create_qp|ibv_create_cq|ibv_create_ah|ibv_reg_mr|ibv_open_device).*failed'
    - 'ncclSystemError|NCCL error.*unhandled system error'
    - '(?:socketStartConnect|socketPollConnect).*(?:failed|returned|exceeded)'
    - 'Failed to bind NVLink SHARP|IMEX channel.*(?:not|fail)'
    - 'UCX +ERROR .*(?:timed out|timeout|unreachable|No such device)|NIXL_ERR_REMOTE_DISCONNECT'
    - 'ncclRemoteError|remote process exited or there was a network error|NCCL WARN .*(?:Connection timed out|no socket interface found|port error)|connect EPS failed|nvshmem setup connections failed|Too many errors found in local RNIC'
  unless: ['client reregistration|port active|GID table']
  examples:
    - 'gpu-03:71:90 [0] NCCL WARN NET/IB: Got completion from peer 192.0.2.7<4021> with status=IBV_WC_RETRY_EXC_ERR(12)'
    - 'Call to ibv_modify_qp failed with error Connection timed out'
    - 'ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.'
    - 'socketStartConnect: Connect to 192.0.2.7<4021> failed : Software caused connection abort'
    - 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 401'
    - 'ucp_ep.c:1504 UCX  ERROR ep 0x7f00: error Endpoint timeout'
    - 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'

rendezvous-failed:
  class: infra
  strength: clue
  match:
    - 'DistStoreError|RendezvousTimeoutError|RendezvousConnectionError'
    - 'client socket has (?:timed out|failed to connect to any)'
    - 'Timed out after \d+ seconds waiting for clients'
    - 'connectFullMesh failed|store->get\(.*(?:Socket Timeout|wait timeout)'
  examples:
    - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 7/8 clients joined.'
    - 'torch.distributed.DistNetworkError: The client socket has timed out after 600000ms while trying to connect to (gpu-03, 29500).'
    - 'RuntimeError: Gloo connectFullMesh failed with timed out connecting'

service-unreachable:
  class: infra
  strength: clue
  match:
    - '(?:failed|unable) to (?:(?:re)?connect to|reach|start) (?:the )?(?:etcd|NATS)'
    - 'etcdserver: (?:request timed out|no leader|leader changed)|requested lease not found|\blease (?:has )?expired|(?:etcd|primary) lease .*(?:expired|lost)|Unable to (?:create|refresh) lease'
    - '\b(?:etcd|NATS) (?:server )?(?:failed to start|did not (?:start|become))'
    - 'nats\.(?:js\.)?errors\.|nats: (?:timeout|no responders|no servers)'
  examples:
    - 'Exception: Failed to connect to NATS: timed out. Verify NATS server is running and accessible.'
    - 'ERROR dynamo_runtime::transports::etcd: etcdserver: request timed out'
    - 'RuntimeError: etcd failed to start on gpu-03'
    - 'nats.errors.NoServersError: nats: no servers available for connection'

# Only a warning, but the engine does not survive it.
cache-server-stalled:
  class: infra
  strength: clue
  match: ['LMCache server is unhealthy']
  examples: ['LMCache WARNING: LMCache server is unhealthy, entering degraded mode']
