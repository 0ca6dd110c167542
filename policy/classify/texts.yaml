classify.gpu-oom: {en: an allocation on the GPU failed, zh: GPU 显存分配失败}
classify.kv-cache-too-small: {en: too little GPU memory was left for the KV cache, zh: 留给 KV 缓存的显存不足}
classify.host-oom: {en: "the machine's own memory ran out", zh: 主机内存耗尽}
classify.infra: {en: "a machine, the network or a service failed", zh: 机器、网络或服务发生故障}
classify.preempted: {en: a healthy job lost its nodes, zh: 正常运行的作业被抢占}
classify.capacity: {en: the scheduler had no GPUs to give, zh: 调度器没有可分配的 GPU}
classify.readiness: {en: "an image, weights or access is missing", zh: 缺少镜像、权重或访问权限}
classify.incompatible: {en: "the image cannot run this model, recipe or GPU", zh: 镜像与该模型、配方或 GPU 不兼容}
classify.accuracy: {en: an eval scored too low, zh: 评测得分过低}
classify.unknown: {en: the logs name no cause, zh: 日志未显示原因}
classify.not-confident:
  en: "This is a guess, so nothing is repaired or stopped for it. Read the log, or add --server-log or --passed."
  zh: 这只是推测，不会据此修复或停止。请查看日志，或加上 --server-log 或 --passed。
