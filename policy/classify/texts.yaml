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
classify.no-text:
  en: "warning: {file} is empty or is not text, so it tells nothing. Check that the log was downloaded whole."
  zh: "警告：{file} 为空或不是文本，无法提供任何信息。请确认日志已完整下载。"
classify.signature: {en: 'signature "{id}": {mistake}', zh: '特征 "{id}"：{mistake}'}
classify.signature.id-used: {en: "the id is already used at {place}", zh: "该 id 已在 {place} 使用"}
classify.signature.bad-pattern: {en: "{error}", zh: "正则表达式有误：{error}"}
classify.signature.matches-all: {en: the pattern matches every line, zh: 该模式会匹配每一行}
classify.signature.unknown-name: {en: '"{name}" is no signature, class or strength{hint}', zh: '"{name}" 不是特征、类别或强度{hint}'}
classify.signature.no-effect:
  en: 'it has no effect; give it a "class", or one of "clears", "mutes" and "hides", or name it in a "during"'
  zh: 它没有任何作用；请设置 "class"，或 "clears"、"mutes"、"hides" 之一，或在某个 "during" 中引用它
classify.signature.passage-acts:
  en: 'with "while" it needs "mutes", and can have no "class", "clears" or "hides"'
  zh: 使用 "while" 时必须设置 "mutes"，且不能设置 "class"、"clears" 或 "hides"
classify.signature.no-while:
  en: '"until", "begins" and "frame" describe a passage; add "while"'
  zh: '"until"、"begins" 和 "frame" 用于描述段落；请加上 "while"'
classify.signature.no-example: {en: the pattern matches none of the examples, zh: 该模式不匹配任何示例}
classify.signature.example-unmatched: {en: no pattern matches the example, zh: 没有模式匹配该示例}
classify.signature.example-ruled-out: {en: '"unless" rules out the example', zh: 该示例被 "unless" 排除}
classify.signature.example-start: {en: 'the example starts with none of "begins"', zh: 该示例不以 "begins" 中的任何一项开头}
classify.signature.example-muted: {en: 'the example is muted by "{other}" ({place})', zh: '该示例被 "{other}"（{place}）屏蔽'}
classify.signature.example-class:
  en: 'the example is classified as {got} by "{other}", not as {want}'
  zh: 该示例被 "{other}" 归为 {got}，而不是 {want}
