# Networks and services. Most of these errors are survived, and some follow
# another process's crash, so they are clues that later progress clears.

download-failed:
  class: infra
  strength: clue
  match:
    - 'Could not resolve host|Temporary failure (?:in name resolution|resolving)|Name or service not known|NameResolutionError|no such host|EAI_AGAIN|server misbehaving'
    - 'toomanyrequests|Too Many Requests|pull rate limit|rate limit exceeded|We had to rate limit'
    - '(?:returned error(?: code)?|HTTP status|unexpected status|HTTP Error|status code(?: does not indicate success)?):? \(?(?:408|429|5\d\d)\b'
    - '50[0234] (?:Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out|Internal Server Error).*https://'
    - 'curl: \((?:5|6|7|16|18|28|35|55|56|92)\) '
    - 'TLS handshake timeout|i/o timeout|Client\.Timeout exceeded|net/http: request canceled|Network is unreachable|No route to host'
    - 'HTTPSConnectionPool.*(?:timed out|Max retries exceeded)|IncompleteRead\(|SSLEOFError|UNEXPECTED_EOF_WHILE_READING|The read operation timed out|peer closed connection without sending complete'
    - "CAS service error|Consistency check failed: file should be"
    - "fatal: (?:unable to access 'http|early EOF|the remote end hung up)|error: RPC failed|fetch-pack: "
    - 'Failed to (?:Create|Finalize)Artifact|##\[error\].*(?:Failed to (?:resolve action )?download|Unable to download artifact.*retries)'
    - '\bECONNRESET\b|\bETIMEDOUT\b|read tcp .*connection reset by peer|error pulling image configuration|error sending request for url|HTTP status (?:server error|client error \(4[12])'
    - '(?:https://|:443\b).*(?:context deadline exceeded|timed out|connection (?:refused|reset)|unexpected EOF|gateway time|bad gateway)'
    - 'error occurred while downloading|Request failed after \d+ retries|(?:ChunkedEncoding|Proxy)Error: |httpx\.(?:ReadTimeout|ConnectTimeout|ReadError|RemoteProtocolError)|CERTIFICATE_VERIFY_FAILED|x509: certificate|E: Failed to fetch'
    - '(?:failed|unable) to (?:download|fetch (?:.?https|\w+ token))|error downloading|network (?:timeout|error occurred)|download (?:has )?(?:failed|timed out)|SSL certificate problem|SSLError\(|gnutls_handshake|Hash Sum mismatch|DO NOT MATCH THE HASHES|\(Request ID: .*(?:Connection aborted|timed out)|(?:Connection aborted|Connection broken).*Request ID'
  unless:
    - '\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::| port |.?, port=)(?:[0-46-9]|5\d\d)|Failed to connect to \S+ port \d{4}|"(?:GET|POST) /|thrown while requesting|^Error while downloading|40[134] (?:Client Error|Unauthorized|Forbidden|Not Found)|returned error: 40'
    - '^curl: \(56\) Recv failure: Connection reset|^curl: \(22\) .*error: 503'
  # Weights that could not be fetched are then reported as missing.
  hides: [weights-missing, asset-not-loaded]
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
    - 'RuntimeError: Failed to download cubin from the artifact store'

fabric-fault:
  class: infra
  strength: clue
  match:
    - '(?:ibv_modify_qp|ibv_create_qp|ibv_create_cq|ibv_create_ah|ibv_reg_mr|ibv_open_device).*failed'
    - 'ncclSystemError|NCCL error.*unhandled system error'
    - '(?:socketStartConnect|socketPollConnect).*(?:failed|returned|exceeded)'
    - 'Failed to bind NVLink SHARP|IMEX channel.*(?:not|fail)'
    - 'UCX +ERROR .*(?:timed out|timeout|unreachable|No such device)|NIXL_ERR_REMOTE_DISCONNECT'
    - 'ncclRemoteError|remote process exited or there was a network error|NCCL WARN .*(?:Connection timed out|no socket interface found|port error)|connect EPS failed|nvshmem setup connections failed|Too many errors found in local RNIC'
    - 'No available RNIC|Failed to open device (?:mlx|ionic|bnxt|rdma)|No (?:active )?(?:RDMA|InfiniBand) devices?|(?:port|link) (?:state )?is (?:down|not active)|Unable to find (?:address|interface) for|MNNVL .*not working'
  examples:
    - 'Call to ibv_modify_qp failed with error Connection timed out'
    - 'ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.'
    - 'socketStartConnect: Connect to 192.0.2.7<4021> failed : Software caused connection abort'
    - 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 401'
    - 'ucp_ep.c:1504 UCX  ERROR ep 0x7f00: error Endpoint timeout'
    - 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'
    - 'rdma_transport.cpp:520] RdmaTransport: No available RNIC'

rendezvous-failed:
  class: infra
  strength: clue
  match:
    - 'DistStoreError|RendezvousTimeoutError|RendezvousConnectionError'
    - 'client socket has (?:timed out|failed to connect to any)'
    - 'Timed out after \d+ seconds waiting for clients'
    - 'connectFullMesh failed|store->get\(.*(?:Socket Timeout|wait timeout)'
    - 'Did not receive response from front-end process'
  examples:
    - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 7/8 clients joined.'
    - 'torch.distributed.DistNetworkError: The client socket has timed out after 600000ms while trying to connect to (gpu-03, 29500).'
    - 'RuntimeError: Gloo connectFullMesh failed with timed out connecting'
    - 'RuntimeError: Did not receive response from front-end process within 5 minutes'

service-unreachable:
  class: infra
  strength: clue
  match:
    - '(?:failed|unable) to (?:(?:re)?connect to|reach|start) (?:the )?(?:etcd|NATS)'
    - 'requested lease not found|\blease (?:has )?expired|(?:etcd|primary) lease .*(?:expired|lost)|Unable to (?:create|refresh) lease'
    - '\b(?:etcd|NATS) (?:server )?(?:failed to start|did not (?:start|become))'
    - 'nats\.(?:js\.)?errors\.|nats: (?:timeout|no responders|no servers)'
    - 'etcdserver: |(?:etcd client|etcd server|jetstream|NATS server|NATS client|mooncake master).*(?:unavailable|timed out|refused|unreachable|connect error)'
    - '(?:failed|unable) .*due to rpc error|(?:failed|unable) to (?:connect|register) (?:to|with) .{0,24}(?:master|metadata server|LMCache|bootstrap server|ray cluster|GCS\b)'
  examples:
    - 'Exception: Failed to connect to NATS: timed out. Verify NATS server is running and accessible.'
    - 'ERROR dynamo_runtime::transports::etcd: etcdserver: request timed out'
    - 'RuntimeError: etcd failed to start on gpu-03'
    - 'nats.errors.NoServersError: nats: no servers available for connection'
    - 'Exception: jetstream request timed out'
    - 'Exception: Unable to create lease'
    - 'master_client.cpp:192] Failed to mount segment due to rpc error'

# Only a warning, but the engine does not survive it.
cache-server-stalled:
  class: infra
  strength: clue
  match: ['LMCache server is unhealthy']
  hides: [serving]
  examples: ['LMCache WARNING: LMCache server is unhealthy, entering degraded mode']

hub-unreachable:
  class: infra
  strength: clue
  match: ["couldn't connect to 'https|trying to locate the files? on the Hub|Couldn't reach '.*on the Hub"]
  examples: ["ConnectionError: Couldn't reach 'org/traces' on the Hub (ReadTimeout)"]

lock-never-released:
  class: infra
  strength: clue
  match: ['still waiting to acquire lock on|(?:timed out|timeout) .*(?:waiting for|acquiring) (?:the |a )?(?:file )?lock']
  examples: ['still waiting to acquire lock on /raid/hub/.locks/models--org--m/fc1c.lock']

# Unlike fabric-fault, this also explains a hang that was reported first.
link-fault:
  class: infra
  strength: clue
  match: ['NET/IB ?: .*(?:Got completion|CQE with error|async (?:fatal )?event)|detected in ncclIb|IBV_WC_RETRY_EXC_ERR|transport retry count(?:er)? exceeded']
  unless: ['client reregistration|port active|GID table']
  examples: ['gpu-03:71:90 [0] NCCL WARN NET/IB: Got completion from peer 192.0.2.7<4021> with status=IBV_WC_RETRY_EXC_ERR(12)']
