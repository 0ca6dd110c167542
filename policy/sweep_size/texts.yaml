pull.sweep-size:
  en: "the new entries start {jobs} benchmark jobs, which is over {limit}"
  zh: "新条目将启动 {jobs} 个基准测试任务，超过了 {limit} 个"
pull.sweep-size.help: &help
  en: "name fewer configs, narrow the entry with scenario-type, or use append-only if the change only adds points"
  zh: "请减少所列配置、用 scenario-type 缩小条目范围，或在仅新增测试点时使用 append-only"
pull.sweep-size.at-least:
  en: "the new entries start at least {jobs} benchmark jobs, which is over {limit}"
  zh: "新条目将启动至少 {jobs} 个基准测试任务，超过了 {limit} 个"
pull.sweep-size.at-least.help: *help

report.sweep: {en: "sweep: {size}", zh: "sweep：{size}"}
report.sweep.at-least: {en: "sweep: at least {size}; {reason}", zh: "sweep：至少 {size}；{reason}"}
report.sweep.unknown: {en: "sweep: its size is unknown; {reason}", zh: "sweep：规模未知；{reason}"}
report.sweep.size: {en: "{jobs} and {evals}", zh: "{jobs}和 {evals}"}
report.sweep.cluster: {en: "{cluster}: {size}", zh: "{cluster}：{size}"}
report.sweep.on: {en: "{size} on {cluster}", zh: "{size}，运行于 {cluster}"}
report.sweep.with-gpus: {en: "{count} ({gpus})", zh: "{count}（{gpus}）"}
report.sweep.uncounted: {en: "these could not be counted: {names}", zh: "以下内容无法统计：{names}"}
report.sweep.columns:
  en: "Cluster | Benchmark jobs | Their GPUs | Evals | Their GPUs"
  zh: "集群 | 基准测试任务 | 所用 GPU | 评测 | 所用 GPU"
report.job: {en: "{count} benchmark job", zh: "{count} 个基准测试任务"}
report.jobs: {en: "{count} benchmark jobs", zh: "{count} 个基准测试任务"}
report.gpu: {en: "{count} GPU", zh: "{count} 个 GPU"}
report.gpus: {en: "{count} GPUs", zh: "{count} 个 GPU"}
