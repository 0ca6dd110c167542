# Something that the job needs is absent or forbidden. Another try finds the same.

image-missing:
  class: readiness
  match:
    - '/manifests/\S+ returned error code: 40[134]'
    - 'manifest (?:unknown|for \S+ not found)|MANIFEST_UNKNOWN'
    - 'no matching manifest for|no match for platform in manifest|Could not find .*manifest for'
    - 'pull access denied|requested access to the resource is denied|insufficient_scope|unauthorized: (?:authentication required|incorrect username)'
    - 'failed to resolve reference .*(?:not found|40[134])'
    - 'Error response from daemon: .*(?:unauthorized|denied:|Access Denied|invalid reference format)'
    - '\[ERROR\] (?:Invalid image reference|URL \S+ returned error code: 40[134])'
    - 'invalid reference format|repository name must be lowercase|couldn''t parse image reference|artifact \S+ not found|repository \S+ not found|name unknown|tag \S+ (?:was )?(?:not found|does not exist)'
  examples:
    - '[ERROR] URL https://registry.example/v2/engine/manifests/v9 returned error code: 404 Not Found'
    - 'docker: Error response from daemon: manifest for engine:v9 not found: manifest unknown'
    - 'docker: no matching manifest for linux/arm64/v8 in the manifest list entries.'
    - 'Error response from daemon: pull access denied for engine, repository does not exist'
    - 'failed to resolve reference "registry.example/engine:v9": registry.example/engine:v9: not found'
    - 'Error response from daemon: Head "https://registry.example/v2/engine/manifests/v9": unauthorized'
    - 'docker: Error response from daemon: unknown: artifact org/engine:v9 not found.'

model-forbidden-or-unknown:
  class: readiness
  match:
    - '(?:GatedRepo|RepositoryNotFound|RevisionNotFound|DisabledRepo|HFValidation)Error'
    - 'access (?:a )?gated repo|Access to model \S+ is restricted'
    - '(?:Repository|Revision) Not Found(?: for url|: )'
    - 'is not a valid (?:model|git) identifier|not a local folder and is not a valid'
    - 'Repo id must (?:be in the form|use alphanumeric)'
    - '40[13] (?:Client Error|Unauthorized|Forbidden).*huggingface\.co'
    - 'Invalid (?:user token|credentials in Authorization header)|Access Token \S+ is expired'
    - 'LocalTokenNotFound|Is this a valid HuggingFace ID|\(40[134] [\w ]+\) for url \(https://huggingface|Client error .40[13] .*huggingface\.co|is a gated (?:dataset|model)|\bis gated\b|not in the authorized list|awaiting a review from the repo'
  examples:
    - 'huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error.'
    - 'OSError: You are trying to access a gated repo.'
    - 'Revision Not Found for url: https://huggingface.co/api/models/org/model/revision/v2.'
    - 'OSError: org/model is not a local folder and is not a valid model identifier'
    - "OSError: Repo id must use alphanumeric chars or '-', '_', '.'"
    - '403 Client Error: Forbidden for url: https://huggingface.co/org/model/resolve/main/config.json'
    - 'Invalid credentials in Authorization header'
    - 'LocalTokenNotFoundError: Token is required, but no token found.'

weights-missing:
  class: readiness
  match:
    - 'Cannot find any model weights'
    - 'outgoing traffic has been disabled|offline mode is enabled|OfflineModeIsEnabled'
    - 'does not appear to have (?:a file|files) named|no file named \S*(?:pytorch_model|model\.safetensors)'
    - '(?:No such file or directory|FileNotFoundError).*(?:\.safetensors|\.gguf|/config\.json|tokenizer\S*\.(?:json|model)|/models?[/-]|/checkpoints?/|/weights/)'
    - '\b(?:model|checkpoint|weights?|dataset)[ _](?:path|dir|directory|folder|files?)\b.*(?:does not exist|not found|is missing on|is missing from|is missing$|is empty|not staged)'
    - '\b(?:model|checkpoint|weights)\b(?: \S+)? (?:is |are |was |were )?(?:not found (?:at|in|on|under)|not staged|missing (?:at|from|on))'
    - 'Incorrect path_or_model_id'
    - 'SafetensorError: .*(?:header|incomplete)'
    - 'DatasetNotFoundError'
    - 'No (?:\w+ )?(?:tokenizer|safetensors|weights?|checkpoints?|config\.json)(?: \w+){0,2} found (?:in|at|under)'
    - '(?:missing|incomplete)\b.{0,30}(?:shards?\b|file\(s\)|weight files).*safetensors|\.safetensors\S* (?:is |are )?(?:missing|not found|does not exist)|that path is unavailable'
    - 'no file named \S*config\.json|(?:can''t|cannot|could not|couldn''t|unable to) (?:find|locate) .{0,30}(?:config\.json|tokenizer files?|model (?:weights|files|directory)|checkpoint)'
    - '(?:snapshot|checkpoint|download)\b.* is (?:incomplete|corrupt|truncated)|git.lfs pointer'
  unless: ['(?-i:\bINFO\b)|downloading|; using |\.(?:py|so|cu|patch)\W?$|site-packages|dist-packages|KeyError|AttributeError|not found in (?:the )?(?:checkpoint|params|state.dict|model|config)']
  examples:
    - 'RuntimeError: Cannot find any model weights with `/models/m`'
    - 'huggingface_hub.errors.OfflineModeIsEnabled: Cannot reach the Hub: offline mode is enabled.'
    - 'OSError: /models/m does not appear to have a file named config.json.'
    - "FileNotFoundError: No such file or directory: /models/m/model-00003-of-00009.safetensors"
    - 'ERROR: MODEL_PATH /raid/m does not exist on gpu-03'
    - 'Error: model org/m not found in /raid'
    - "OSError: Incorrect path_or_model_id: '/raid/m'."
    - 'safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer'
    - "datasets.exceptions.DatasetNotFoundError: Dataset 'org/traces' doesn't exist on the Hub or cannot be accessed."
    - 'ValueError: No tokenizer file found in directory: /raid/m'
    - 'RuntimeError: Missing 3 file(s) from index model.safetensors.index.json'
    - 'OSError: Error no file named config.json found in directory /raid/m.'
    - "IncompleteSnapshotError: The cached snapshot for 'org/m' is incomplete"

mount-missing:
  class: readiness
  match:
    - 'failed to mount: .*No such file or directory'
    - 'bind source path does not exist|error while creating mount source path'
  unless:
    - 'mount: /dev/'
  examples:
    - 'slurmstepd: error: pyxis:     enroot-mount: failed to mount: /raid/hub at /run/c/hub: No such file or directory'
    - 'docker: Error response from daemon: invalid mount config for type "bind": bind source path does not exist: /raid/hub'

slurm-account-or-partition:
  class: readiness
  match: ['Invalid (?:account or account/partition|qos specification)|reservation is invalid|Access denied to requested reservation|not permitted to use this partition']
  examples: ['salloc: error: Job submit/allocate failed: Invalid account or account/partition combination specified']

# A partition that was renamed or removed fails every job on its cluster, whatever the image.
# This stays in this file, because an overlay's older copy of it matches the same lines as readiness.
slurm-partition-unknown:
  class: infra
  match: ['Invalid partition (?:name )?specified|No partition specified']
  examples:
    - 'sbatch: error: invalid partition specified: batch2'
    - 'srun: error: Unable to allocate resources: Invalid partition name specified'

# The recipe may be wrong, or the cluster may have changed.
slurm-resource-unknown:
  class: readiness
  match: ['Invalid generic resource']
  examples: ['salloc: error: Invalid generic resource (gres) specification']

# A failed download or import ends in these words too, and then it comes first.
asset-not-loaded:
  class: readiness
  strength: clue
  match:
    - 'No such file or directory: \S+\.sqsh|\.sqsh\S* (?:does not exist|not found|No such file)'
    - "Can't load (?:the configuration|tokenizer|the model|image processor)|Unable to load (?:vocabulary|weights) from"
    - 'Invalid repository ID or local directory|No supported config format found|No such image: '
    - '(?:errors\.|Remote|\s)EntryNotFoundError|Entry Not Found for url'
    - '\.(?:sh|yaml): No such file or directory'
    - '(?:Unsupported|Unknown) model(?: prefix|/precision)'
    - 'FileNotFoundError: .*[ ''"]/(?:mnt|raid|data|scratch|lustre|nfs|shared)\w*/|Unrecognized model in \S+ Should have a .model_type'
    - '(?:container with name|container image|container path|squash file).*(?:does not exist|not found)|cannot access ''\S*/(?:models?|checkpoints?|weights)\b|The requested URL returned error: 40[134]'
  unless: ['importing|will import']
  examples:
    - 'slurmstepd: error: pyxis:     [ERROR] No such file or directory: /squash/engine.sqsh'
    - "OSError: Can't load tokenizer for '/raid/m'."
    - "ValueError: Invalid repository ID or local directory specified: '/raid/m'."
    - 'huggingface_hub.errors.EntryNotFoundError: 404 Client Error.'
    - 'bash: benchmarks/single_node/m_fp8.sh: No such file or directory'
    - 'Unsupported model prefix: m'
    - "FileNotFoundError: [Errno 2] No such file or directory: '/data/traces.jsonl'"
    - "ls: cannot access '/raid/models/m': No such file or directory"
