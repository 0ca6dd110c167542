reports:
  engines:
    atom: ATOM
    sglang: SGLang
    trt: TensorRT-LLM
    vllm: vLLM
  secrets:
    assignment: '(?i)(?:token|secret|passw(?:or)?d|credentials?|(?:api|access|private|secret)[_-]?key)\\?["'']?\s*[=:]\s*\\?["'']?([^\s"''\\,&;]{6,})'
    authorization: '(?i)\b(?:bearer|authorization["'']?:\s*["'']?(?:basic|token))\s+([\w.~+/=-]{8,})'
    aws-key-id: '\b(?:AKIA|ASIA)[A-Z0-9]{16}\b'
    docker-hub: '\bdckr_(?:pat|oat)_[\w-]{16,}'
    flag: '(?i)--[\w-]*(?:token|secret|password|api[_-]key)\s+["'']?([^\s"''-][^\s"'']{5,})'
    github: '\b(?:gh[pousr]_[\w.-]{20,}|github_pat_\w{20,})'
    hugging-face: '\bhf_[A-Za-z0-9]{20,}'
    jwt: '\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*'
    model-api: '\b(?:nvapi|sk)-[\w-]{20,}'
    private-key: '(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----(.*?)(?:-----END|$)'
    signed-url: '(?i)[?&](?:sig|signature|x-(?:amz|goog)-signature)=([^\s&"'']+)'
    slack: '\bxox[abprs]-[\w-]{10,}'
    url-password: '://[^\s/:@]*:([^\s/@]+)@'
