# A value that does not fit its CUE definition.
schema.whole: {en: "the value{indexes}", zh: "该值{indexes}"}
schema.missing: {en: "{field} is missing", zh: "缺少 {field}"}
schema.missing.help: {en: "add it; it takes {accepted}", zh: "请添加该字段，其值应为{accepted}"}
schema.unknown: {en: "unknown field {field}", zh: "未知字段 {field}"}
schema.unknown.help: {en: "the fields here are {names}", zh: "此处可用的字段有 {names}"}
schema.misspelt: {en: "unknown field {field}", zh: "未知字段 {field}"}
schema.misspelt.help: {en: 'did you mean "{nearest}"?', zh: '是否想写 "{nearest}"？'}
schema.no-space: {en: "{field} is read as one name", zh: "{field} 被解析为一个字段名"}
schema.no-space.help: {en: 'put a space after "{nearest}:"', zh: '请在 "{nearest}:" 之后加空格'}
schema.snake-case: {en: "{field} is not kebab-case, which the newest validator demands", zh: "{field} 不是 kebab-case，最新的校验器不接受"}
schema.snake-case.help: {en: 'write "{nearest}"', zh: '请写作 "{nearest}"'}
schema.value: {en: "{field} is {found}", zh: "{field} 是{found}"}
schema.value.help: {en: "it takes {accepted}", zh: "其值应为{accepted}"}
schema.misspelt-value: {en: "{field} is {found}", zh: "{field} 是{found}"}
schema.misspelt-value.help: {en: 'did you mean "{nearest}"? It takes {accepted}', zh: '是否想写 "{nearest}"？其值应为{accepted}'}
schema.unquoted: {en: "{field} is read as {found}, and it takes {accepted}", zh: "{field} 被解析为{found}，但其值应为{accepted}"}
schema.unquoted.help: {en: 'put it in quotes: "{text}"', zh: '请加上引号："{text}"'}
schema.unquoted-colon: {en: '{field} holds ": ", so it is read as a mapping and not as text', zh: '{field} 含有 ": "，因此被解析为映射而非文本'}
schema.unquoted-colon.help: {en: "put the whole text in quotes", zh: "请给整段文本加上引号"}
schema.converted: {en: "{field} is {found}, which InferenceX converts to {value}", zh: "{field} 是{found}，InferenceX 会将其转换为 {value}"}
schema.converted.help: {en: "write {value}", zh: "请写作 {value}"}
schema.condition: {en: "{field} does not meet a condition of the schema", zh: "{field} 不满足模式中的条件"}
schema.condition.help: {en: "the condition is at {place}", zh: "相关条件见 {place}"}
schema.condition-missing: {en: "{field} is missing, and the other fields require it", zh: "缺少 {field}，而其他字段要求提供它"}
schema.condition-missing.help: {en: "the condition is at {place}", zh: "相关条件见 {place}"}
schema.drift.help:
  en: "the base branch already has this, so InferenceX accepts it; to accept it here too, add this line to a .cue file in .klaud-policy/: {line}"
  zh: "基础分支中已有同样的写法，说明 InferenceX 接受它；若要在此也接受，请在 .klaud-policy/ 下的 .cue 文件中添加这一行：{line}"
schema.conflict.help:
  en: 'no value of "{name}" fits all its declarations; an overlay can narrow a built-in field but not widen it, so add an enum value to its list (such as #SpecDecodings), or use #Accepted'
  zh: '"{name}" 的各处声明互相冲突，没有值能同时满足；覆盖层只能收窄内置字段而不能放宽，请将枚举值加入其列表（如 #SpecDecodings），或使用 #Accepted'
schema.too-large: {en: "this holds {size} values, and the limit is {limit}", zh: "此处含有 {size} 个值，上限为 {limit}"}
schema.too-large.help: {en: "split it", zh: "请将其拆分"}
schema.key: {en: 'the config key "{key}" is not a string without "*"', zh: '配置键 "{key}" 必须是不含 "*" 的字符串'}
schema.key.help: {en: 'rename it; "*" is the wildcard of changelog entries', zh: '请重命名；"*" 是变更日志条目的通配符'}
schema.repeated-key: {en: 'the config key "{key}" is also in {file}, on line {first}', zh: '配置键 "{key}" 也出现在 {file} 第 {first} 行'}
schema.repeated-key.help: {en: "keys are unique across the master files; rename one", zh: "配置键在所有主配置文件中必须唯一，请重命名其一"}

found.null: {en: "empty (null)", zh: "空值（null）"}
found.bool: {en: "the boolean {text}", zh: "布尔值 {text}"}
found.int: {en: "the number {text}", zh: "数字 {text}"}
found.float: {en: "the number {text}", zh: "数字 {text}"}
found.string: {en: "the string {quoted}", zh: "字符串 {quoted}"}
found.date: {en: "the date {text}", zh: "日期 {text}"}
found.list: {en: "a list", zh: "列表"}
found.empty-list: {en: "an empty list", zh: "空列表"}
found.map: {en: "a mapping", zh: "映射"}

accepts.struct: {en: "a mapping", zh: "映射"}
accepts.mapping-with: {en: "a mapping with {names}", zh: "含有 {names} 的映射"}
accepts.list: {en: "a list, each item {element}", zh: "列表，每项为{element}"}
accepts.non-empty-list: {en: "a list that is not empty, each item {element}", zh: "非空列表，每项为{element}"}
accepts.bool: {en: "true or false", zh: " true 或 false"}
accepts.int: {en: "a whole number", zh: "整数"}
accepts.number: {en: "a number", zh: "数字"}
accepts.string: {en: "a string", zh: "字符串"}
accepts.non-empty-string: {en: "a string that is not empty", zh: "非空字符串"}
accepts.other: {en: "a value of another type", zh: "其他类型的值"}
accepts.one-of: {en: "one of {choices}", zh: " {choices} 之一"}
accepts.bounded: {en: "{kind} {bounds}", zh: "{kind}（{bounds}）"}
accepts.version: {en: 'a string that is not empty and does not start with "image:"', zh: '不以 "image:" 开头的非空字符串'}
accepts.path: {en: 'a relative path without "..", "./", "//", ":" or a "/" at either end', zh: '不含 ".."、"./"、"//"、":" 且首尾无 "/" 的相对路径'}
accepts.recipe:
  en: 'a relative path without ".." or "./", optionally followed by :base, :override_NAME, :zip_override_NAME[N] or a glob such as :override_tp4_*'
  zh: '不含 ".." 或 "./" 的相对路径，其后可跟 :base、:override_NAME、:zip_override_NAME[N] 或 :override_tp4_* 这样的通配符'
accepts.video-spec: {en: "a bare file name that ends in .yaml or .yml", zh: "以 .yaml 或 .yml 结尾且不含目录的文件名"}
accepts.video-set: {en: 'a name of letters, digits, "_" and "-"', zh: '由字母、数字、"_" 和 "-" 组成的名称'}
accepts.no-comma: {en: "a string without a comma", zh: "不含逗号的字符串"}

# Cross-field rules of configs.
breach.no-scenario: {en: "the config has no scenario to run", zh: "该配置没有可运行的场景"}
breach.no-scenario.help: {en: 'give "scenarios" a list that is not empty, such as fixed-seq-len or agentic-coding', zh: '请在 "scenarios" 下提供至少一个非空列表，如 fixed-seq-len 或 agentic-coding'}
breach.cluster-runner: {en: '{scenario} needs a cluster runner, and the runner is "{runner}"', zh: '{scenario} 需要集群 runner，而当前 runner 是 "{runner}"'}
breach.cluster-runner.help: {en: 'use a label that starts with "cluster:"', zh: '请使用以 "cluster:" 开头的标签'}
breach.no-concurrency: {en: "the row has no concurrency", zh: "该行没有并发设置"}
breach.no-concurrency.help: {en: "give conc-start and conc-end, or a conc-list that is not empty", zh: "请提供 conc-start 和 conc-end，或非空的 conc-list"}
breach.half-range: {en: '{field} is given without "{missing}"', zh: '提供了 {field} 但缺少 "{missing}"'}
breach.half-range.help: {en: "give both ends of the range, or only a conc-list", zh: "请同时提供范围的两端，或只使用 conc-list"}
breach.range-and-list: {en: "the row has both a conc-list and a range", zh: "该行同时有 conc-list 和范围"}
breach.range-and-list.help: {en: "keep either conc-list, or conc-start and conc-end", zh: "请只保留 conc-list，或只保留 conc-start 和 conc-end"}
breach.range-order: {en: "the concurrency range runs from {start} to {end}", zh: "并发范围为 {start} 到 {end}"}
breach.range-order.help: {en: "conc-start is above 0 and at most conc-end", zh: "conc-start 应大于 0 且不超过 conc-end"}
breach.repeated-concurrency: {en: "conc-list repeats a value", zh: "conc-list 中有重复的值"}
breach.repeated-concurrency.help: {en: "list each concurrency once", zh: "每个并发值只列一次"}
breach.dcp-divides-tp: {en: "dcp-size {dcp} does not divide tp {tp}", zh: "tp {tp} 不能被 dcp-size {dcp} 整除"}
breach.dcp-divides-tp.help: {en: "choose a dcp-size that divides tp", zh: "请选择能整除 tp 的 dcp-size"}
breach.one-sided-hardware: {en: "only one of prefill and decode names its hardware", zh: "prefill 和 decode 中只有一方指定了 hardware"}
breach.one-sided-hardware.help: {en: "give hardware on both, or on neither", zh: "请两者都指定，或都不指定"}
breach.multinode-flag: {en: "multinode is {found}, but every row is of the other kind", zh: "multinode 为 {found}，但所有行都属于另一种类型"}
breach.multinode-flag.help: {en: "rows with tp are single-node; rows with workers are multi-node", zh: "带 tp 的行是单节点，带 worker 的行是多节点"}
breach.needs-multinode: {en: "{field} is for multi-node configs, and multinode is false", zh: "{field} 仅用于多节点配置，而 multinode 为 false"}
breach.needs-multinode.help: {en: "remove it, or make the config multi-node", zh: "请删除该字段，或改为多节点配置"}
breach.needs-single-node: {en: "{field} is for single-node configs, and multinode is true", zh: "{field} 仅用于单节点配置，而 multinode 为 true"}
breach.needs-single-node.help: {en: "remove it; a multi-node row sets its parallelism on its workers", zh: "请删除该字段；多节点行的并行度应写在各 worker 上"}
breach.required: {en: '"{name}" is missing', zh: '缺少 "{name}"'}
breach.required.help: {en: "add it: a row of this kind needs it", zh: "请添加该字段：此类行必须提供"}
breach.quoted-disagg: {en: "disagg is a string, which InferenceX rejects in a single-node config", zh: "disagg 是字符串，InferenceX 不接受单节点配置这样写"}
breach.quoted-disagg.help: {en: "write false without quotes", zh: "请写不带引号的 false"}
breach.entry-and-row: {en: "{field} is set both on the config and on a row", zh: "{field} 同时设置在配置和行上"}
breach.entry-and-row.help: {en: "keep it on the config or on its rows, not both", zh: "请只保留在配置上或只保留在行上"}
breach.no-transfer: {en: 'disagg is true, but "kv-p2p-transfer" is missing', zh: 'disagg 为 true，但缺少 "kv-p2p-transfer"'}
breach.no-transfer.help: {en: "set kv-p2p-transfer on the config, or on every row", zh: "请在配置上或每一行上设置 kv-p2p-transfer"}
breach.agentic-topology: {en: "the row does not describe exactly one deployment", zh: "该行没有恰好描述一种部署"}
breach.agentic-topology.help: {en: "give either tp, or both prefill and decode", zh: "请只提供 tp，或同时提供 prefill 和 decode"}
breach.agentic-server: {en: "the row has tp, and multinode is true", zh: "该行带有 tp，而 multinode 为 true"}
breach.agentic-server.help: {en: "describe the row's workers, or make the config single-node", zh: "请改为描述该行的 worker，或改为单节点配置"}
breach.degree-outside-worker: {en: "{field} is on a row that has workers", zh: "{field} 出现在带 worker 的行上"}
breach.degree-outside-worker.help: {en: "move it into the worker that it is for", zh: "请将其移入对应的 worker"}
breach.no-backend: {en: 'KV offloading is on, but "kv-offload-backend" is missing', zh: '已启用 KV 卸载，但缺少 "kv-offload-backend"'}
breach.no-backend.help: {en: "add kv-offload-backend with a name", zh: "请添加带 name 的 kv-offload-backend"}
breach.idle-backend: {en: "kv-offload-backend is set, but KV offloading is off", zh: "设置了 kv-offload-backend，但未启用 KV 卸载"}
breach.idle-backend.help: {en: "remove it, or set kv-offloading to dram", zh: "请删除该字段，或将 kv-offloading 设为 dram"}
breach.no-dram-utilization: {en: 'the block has a dram row, but "dram-utilization" is missing', zh: '该块含有 dram 行，但缺少 "dram-utilization"'}
breach.no-dram-utilization.help: {en: "add dram-utilization beside search-space, above 0 and at most 1", zh: "请在 search-space 旁添加 dram-utilization，取值大于 0 且不超过 1"}
breach.disagg-flag: {en: "disagg is {found}, but every row is of the other kind", zh: "disagg 为 {found}，但所有行都属于另一种类型"}
breach.disagg-flag.help: {en: "rows with prefill and decode need disagg true; rows with worker and num-nodes need it false", zh: "带 prefill 和 decode 的行需要 disagg 为 true；带 worker 和 num-nodes 的行需要为 false"}
breach.disagg-workers: {en: "a disaggregated row has prefill and decode, and no worker or num-nodes", zh: "分离式的行应有 prefill 和 decode，且没有 worker 和 num-nodes"}
breach.disagg-workers.help: {en: "give exactly prefill and decode", zh: "请只提供 prefill 和 decode"}
breach.aggregated-worker: {en: "an aggregated multi-node row has worker and num-nodes, and no prefill or decode", zh: "聚合式多节点的行应有 worker 和 num-nodes，且没有 prefill 和 decode"}
breach.aggregated-worker.help: {en: "give exactly worker, with gpus-per-worker in it or num-nodes beside it", zh: "请只提供 worker，并在其中写明 gpus-per-worker，或在其旁写明 num-nodes"}
breach.no-gpus-per-worker: {en: '"gpus-per-worker" is missing, and the other configs have it', zh: '缺少 "gpus-per-worker"，而其他配置都已提供'}
breach.no-gpus-per-worker.help: {en: "add it to every single-node row and every worker, usually as tp × pp; InferenceX probably requires it", zh: "请为每个单节点行和每个 worker 添加该字段，通常为 tp × pp；InferenceX 很可能要求提供"}
breach.offload-hardware: {en: "a dram row names its prefill hardware", zh: "dram 行指定了 prefill 的 hardware"}
breach.offload-hardware.help: {en: "remove hardware: host memory is sized from the config's runner", zh: "请删除 hardware：主机内存按配置的 runner 计算"}
breach.dwdp: {en: "dwdp-size is above 1 on a worker that cannot use it", zh: "该 worker 不能使用大于 1 的 dwdp-size"}
breach.dwdp.help: {en: "it needs prefill with num-worker above 0, dp-attn false, and tp, ep, pp, dcp-size and pcp-size all 1", zh: "仅限 num-worker 大于 0、dp-attn 为 false 且 tp、ep、pp、dcp-size、pcp-size 均为 1 的 prefill"}
breach.positive-tp: {en: "tp is not above 0, which the newest validator rejects", zh: "tp 不大于 0，最新的校验器不接受"}
breach.positive-tp.help: {en: "set tp to 1 or more", zh: "请将 tp 设为 1 或更大"}
breach.cpu-power: {en: "cpu-power is on without power, which the newest validator rejects", zh: "启用了 cpu-power 但未启用 power，最新的校验器不接受"}
breach.cpu-power.help: {en: "set power to true, or remove cpu-power", zh: "请将 power 设为 true，或删除 cpu-power"}
breach.config-file: {en: "CONFIG_FILE and EVAL_CONFIG_FILE are no longer settings", zh: "CONFIG_FILE 和 EVAL_CONFIG_FILE 已不再是可用的设置"}
breach.config-file.help: {en: "name the recipe with the row's srt-recipe or eval-srt-recipe", zh: "请改用行上的 srt-recipe 或 eval-srt-recipe 指定配方"}
# Only an overlay's copy of the first release's config_rules.cue has this rule.
breach.video-recipe-name: {en: "the newest validator rejects this name for a video recipe", zh: "最新的校验器不接受这个视频配方名称"}
breach.video-recipe-name.help: {en: "name it video/agg-tp1.yaml, or by its degrees, such as video/agg-cfg2-ulysses4.yaml", zh: "请命名为 video/agg-tp1.yaml，或按并行度命名，如 video/agg-cfg2-ulysses4.yaml"}
breach.no-hardware-facts: {en: 'runners.yaml does not give the GPUs and host memory of "{runner}", and a dram row needs them', zh: 'runners.yaml 未给出 "{runner}" 的 GPU 数和主机内存，而 dram 行需要它们'}
breach.no-hardware-facts.help: {en: "add gpus-per-node and available-cpu-dram-mib for it", zh: "请为其添加 gpus-per-node 和 available-cpu-dram-mib"}
breach.exceeds-node: {en: "the dram row needs {needed} GPUs, and a node has {per-node}", zh: "该 dram 行需要 {needed} 块 GPU，而一个节点只有 {per-node} 块"}
breach.exceeds-node.help: {en: "lower tp, pp or pcp-size until the row fits one node", zh: "请降低 tp、pp 或 pcp-size，使其能放入一个节点"}
breach.splits-node: {en: "{field} of a dram row takes {needed} GPUs, which does not pack into nodes of {per-node}", zh: "dram 行的 {field} 需要 {needed} 块 GPU，无法整齐放入每节点 {per-node} 块的节点"}
breach.splits-node.help: {en: "use a GPU count that divides {per-node} or is a multiple of it", zh: "GPU 数应能整除 {per-node} 或为其倍数"}
breach.lengths: {en: "the newest InferenceX runs only 1024/1024 and 8192/1024", zh: "最新的 InferenceX 只运行 1024/1024 和 8192/1024"}
breach.lengths.help: {en: "use one of those isl and osl pairs", zh: "请使用其中一组 isl 和 osl"}

# Cross-field rules of changelog entries and runners.yaml.
breach.exclusive: {en: '{field} cannot be combined with "{mode}"', zh: '{field} 不能与 "{mode}" 同时使用'}
breach.exclusive.help: {en: "remove one of the two", zh: "请删除其中之一"}
breach.label-without-cluster: {en: 'the label "cluster:{id}" has no record under clusters', zh: '标签 "cluster:{id}" 在 clusters 下没有记录'}
breach.label-without-cluster.help: {en: 'add "{id}" to clusters, or remove the label', zh: '请在 clusters 下添加 "{id}"，或删除该标签'}
breach.cluster-without-label: {en: 'the cluster "{id}" has no label', zh: '集群 "{id}" 没有对应的标签'}
breach.cluster-without-label.help: {en: 'list its runners under the label "cluster:{id}"', zh: '请在标签 "cluster:{id}" 下列出其 runner'}
breach.runner-cluster: {en: 'the runner "{runner}" is in {count} cluster labels', zh: 'runner "{runner}" 出现在 {count} 个集群标签中'}
breach.runner-cluster.help: {en: "list it under exactly one cluster:<id> label", zh: "请将其列在恰好一个 cluster:<id> 标签下"}
breach.unknown-volume: {en: 'the cluster has no volume "{volume}"', zh: '该集群没有卷 "{volume}"'}
breach.unknown-volume.help: {en: "name a key of slurm.volumes", zh: "请使用 slurm.volumes 中的键"}
breach.default-partition: {en: "the default partition is not among the cluster's partitions", zh: "默认分区不在该集群的 partitions 中"}
breach.default-partition.help: {en: "use one of {allowed}, or add it to partitions", zh: "请使用 {allowed} 之一，或将其加入 partitions"}
breach.runner-partition: {en: 'the runner "{runner}" does not have exactly one partition label of its cluster', zh: 'runner "{runner}" 没有恰好一个所属集群的分区标签'}
breach.runner-partition.help: {en: "list it under one of {allowed}", zh: "请将其列在 {allowed} 之一下"}
