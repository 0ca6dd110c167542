# A fleet snapshot, as `plan --save` writes one in JSON. Try `klaud-policy explain` on it.
kind: fleet
version: 1
time: "2026-11-10T12:00:00Z"
repository: SemiAnalysisAI/InferenceX
base: 6f1c0d2a9b7e4c3d8a5f0e1b2c3d4e5f6a7b8c9d
families:
  - &family
    name: configs/nvidia-master.yaml:dsv4-fp4-b200-vllm-agentic
    file: configs/nvidia-master.yaml
    keys: [dsv4-fp4-b200-vllm-agentic]
    images: ["vllm/vllm-openai:v0.29.0"]
    runners: ["cluster:b200-lab"]
    architectures: [amd64]
    agentx: true
    published: "2026-10-19"
    capacity: free
    trial: {points: 4, baseline_points: 4}
  - <<: *family
    name: configs/nvidia-master.yaml:glm5-fp8-b200-vllm-agentic
    keys: [glm5-fp8-b200-vllm-agentic]
  - <<: *family
    name: configs/nvidia-master.yaml:kimik3-fp4-b200-vllm-agentic
    keys: [kimik3-fp4-b200-vllm-agentic]
candidates:
  - number: 4990
    url: https://github.com/SemiAnalysisAI/InferenceX/pull/4990
    labels: [klaud-infra]
    keys: [glm5-fp8-b200-vllm-agentic]
    image: "vllm/vllm-openai:v0.30.0"
    clusters: ["cluster:b200-lab"]
    stage: closed
    outcome: readiness-blocked
    opened: "2026-11-08T04:00:00Z"
    ended: "2026-11-08T05:00:00Z"
    repairs: 0
    retries: 0
    gpu_hours: 2
    failures: []
claims: []
pulls:
  - {number: 4995, updated: "2026-11-10T09:00:00Z", keys: [kimik3-fp4-b200-vllm-agentic]}
registries:
  version: 1
  now: "2026-11-10T12:00:00Z"
  min_age_hours: 24
  wants: [{image: "vllm/vllm-openai:v0.29.0", architectures: [amd64]}]
  repositories:
    vllm/vllm-openai:
      tags: [v0.29.0, v0.30.0, v0.31.0]
      builds:
        v0.30.0: {architectures: [amd64, arm64], date: "2026-11-03T18:00:00Z"}
        v0.31.0: {architectures: [amd64, arm64], date: "2026-11-10T02:00:00Z"}
unknown: []
picked: [{keys: [dsv4-fp4-b200-vllm-agentic], image: "vllm/vllm-openai:v0.30.0"}]
