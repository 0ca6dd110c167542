results.curve-throughput:
  en: "{curve}: output throughput fell by a median {percent}% (points compared: {points})"
  zh: "{curve}：输出吞吐量下降的中位数为 {percent}%（已比较 {points} 个测试点）"
results.curve-throughput.help:
  en: "a curve must lose less than {bound}%; fix the slowdown, or ask a maintainer to waive it"
  zh: "曲线的降幅须小于 {bound}%；请修复性能下降，或请维护者豁免"

results.curve-latency:
  en: "{curve}: {metric} got worse by a median {percent}% (points compared: {points})"
  zh: "{curve}：{metric} 变差幅度的中位数为 {percent}%（已比较 {points} 个测试点）"
results.curve-latency.help:
  en: "a curve must worsen by less than {bound}%; fix the slowdown, or ask a maintainer to waive it"
  zh: "曲线的变差幅度须小于 {bound}%；请修复性能下降，或请维护者豁免"

results.point-throughput:
  en: "{curve}: output throughput fell at {points}"
  zh: "{curve}：输出吞吐量在 {points} 下降"
results.point-throughput.help:
  en: "one point must lose less than {bound}%; rerun it to rule out a slow node"
  zh: "单个测试点的降幅须小于 {bound}%；可重跑该点以排除慢节点"

results.point-latency:
  en: "{curve}: mean {metric} rose at {points}"
  zh: "{curve}：平均 {metric} 在 {points} 上升"
results.point-latency.help:
  en: "one point is often noise; see whether its neighbours moved too"
  zh: "单个测试点常有波动；请查看相邻测试点是否同样变化"

results.request-errors:
  en: "{point}: {failed} of {total} requests failed after the warm-up ({percent}%)"
  zh: "{point}：预热后 {total} 个请求中有 {failed} 个失败（{percent}%）"
results.request-errors.help:
  en: "at most {bound}% may fail; look for timeouts and restarts in the server log"
  zh: "失败率不得超过 {bound}%；请在服务端日志中查找超时与重启"

results.no-throughput:
  en: "{label}: the benchmark failed or shows no output throughput"
  zh: "{label}：基准测试失败或没有输出吞吐量"
results.no-throughput.help:
  en: "read the job's log, then rerun the point"
  zh: "请查看作业日志，然后重跑该测试点"

results.no-score:
  en: "{label}: the eval produced no score"
  zh: "{label}：评测没有产生分数"
results.no-score.help:
  en: "read the job's log, then rerun the eval"
  zh: "请查看作业日志，然后重跑该评测"

results.eval-drop:
  en: "{eval}: the score fell {drop} pp, from {old}% to {new}% of {samples} samples"
  zh: "{eval}：分数下降 {drop} 个百分点，从 {old}% 降至 {new}%（{samples} 个样本）"
results.eval-drop.help:
  en: "that is more than sampling explains; check kernels, quantisation and parsers that the change brings"
  zh: "降幅超出抽样误差；请检查本次变更引入的算子、量化与解析器"

results.eval-floor:
  en: "{eval}: the score {score}% is below the floor of {floor}%"
  zh: "{eval}：分数 {score}% 低于下限 {floor}%"
results.eval-floor.help:
  en: "the model answers wrongly on this setup; fix that before publishing its speed"
  zh: "该部署下模型的回答不正确；请先修复，再发布性能数据"

results.sign-off-published:
  en: "{eval}: the score {score}% is over {bound} standard errors below the published {reference}%"
  zh: "{eval}：分数 {score}% 比已发布的 {reference}% 低 {bound} 个标准误以上"
results.sign-off-published.help:
  en: "a reviewer may refuse to sign this off; rerun the eval, or explain the drop in the pull request"
  zh: "审核者可能因此拒绝签核；请重跑评测，或在 PR 中说明下降原因"

results.sign-off-sibling:
  en: "{eval}: the score {score}% is over {bound} standard errors below the run's best, {reference}% for {sibling}"
  zh: "{eval}：分数 {score}% 比本次运行的最高分（{sibling}，{reference}%）低 {bound} 个标准误以上"
results.sign-off-sibling.help:
  en: "a reviewer may refuse to sign this off; rerun the eval, or explain the difference in the pull request"
  zh: "审核者可能因此拒绝签核；请重跑评测，或在 PR 中说明差异原因"

results.not-finite:
  en: "{label}: the result has NaN or infinity in {fields}"
  zh: "{label}：结果中的 {fields} 为 NaN 或无穷大"
results.not-finite.help:
  en: "the gate cannot judge that number; read the job's log, then rerun it"
  zh: "门禁无法判断该数值；请查看作业日志，然后重跑"

results.not-finite-baseline:
  en: "{label}: the baseline has NaN or infinity in {fields}"
  zh: "{label}：基线中的 {fields} 为 NaN 或无穷大"
results.not-finite-baseline.help:
  en: "the gate cannot compare that number; review it by hand"
  zh: "门禁无法比较该数值；请人工审查"

results.no-baseline:
  en: "{curve}: {points} not compared: no matching baseline"
  zh: "{curve}：{points} 未比较：没有匹配的基线"
results.no-baseline.help:
  en: "that is expected of a new point; otherwise see which part of its identity changed"
  zh: "新增测试点属正常情况；否则请检查其标识中哪一部分发生了变化"

results.other-dataset:
  en: "{curve}: {points} not compared: the baseline replayed another dataset"
  zh: "{curve}：{points} 未比较：基线使用了不同的数据集"
results.other-dataset.help:
  en: "numbers from different datasets cannot be compared; review these by hand"
  zh: "不同数据集的数值不可比较；请人工审查这些结果"

results.other-length:
  en: "{curve}: {points} not compared: the run and the baseline were measured for different times"
  zh: "{curve}：{points} 未比较：本次运行与基线的测量时长不同"
results.other-length.help:
  en: "a short run, such as one under agentx-fast, cannot be compared with a full one; run both for the same time"
  zh: "短时运行（如 agentx-fast）不能与完整运行比较；请使用相同的时长运行"

results.no-eval-baseline:
  en: "{eval}: not compared: no baseline score of the same metric"
  zh: "{eval}：未比较：没有相同指标的基线分数"
results.no-eval-baseline.help:
  en: "only its floor was checked"
  zh: "仅检查了其分数下限"

results.not-measured:
  en: "{curve}: {points} not measured"
  zh: "{curve}：{points} 未测量"
results.not-measured.help:
  en: "run the missing points, unless they were removed on purpose"
  zh: "请运行缺失的测试点，除非它们是被有意移除的"

results.eval-not-run:
  en: "{eval}: not run"
  zh: "{eval}：未运行"
results.eval-not-run.help:
  en: "a full sweep runs every default eval; see why its job left no result"
  zh: "完整 sweep 会运行所有默认评测；请查看该作业为何没有结果"

results.unused-baseline:
  en: "baseline rows of curves and evals that were not run: {rows}"
  zh: "属于未运行曲线或评测的基线行数：{rows}"
results.unused-baseline.help:
  en: "they took no part in the comparison"
  zh: "这些行未参与比较"

results.unreadable:
  en: "{source} was left out: {detail}"
  zh: "{source} 已被排除：{detail}"
results.unreadable.help:
  en: "the gate cannot judge this row; review it by hand"
  zh: "门禁无法判断该行；请人工审查"

results.duplicate:
  en: "{source} was replaced by another row for {detail}"
  zh: "{source} 已被同一测试项的另一行取代：{detail}"
results.duplicate.help:
  en: "that is expected after a rerun; otherwise remove the row that should not count"
  zh: "重跑之后属正常情况；否则请移除不应计入的行"

results.unordered:
  en: "points that have rows from several attempts, of which the check could not tell the newest: {points}, such as {point}"
  zh: "有多次尝试的结果行、且检查无法确定哪一行最新的测试点数：{points}，例如 {point}"
results.unordered.help:
  en: "it judged the slowest row that does not show a failed job, which may be stale; compare the jobs' own artifacts, or run a new sweep"
  zh: "已采用未显示作业失败的各行中最慢的一行，它可能已过时；请对比各作业自己的产物，或重新运行 sweep"

results.unconfirmed:
  en: "{source} may lack rows or hold stale ones, and the jobs' own artifacts are too many to confirm it"
  zh: "{source} 可能缺少结果行或含有过时的行，而各作业自己的产物太多，无法逐一确认"
results.unconfirmed.help:
  en: "its rows were judged as they are; rerun the job that collects them, or run a new sweep"
  zh: "已按其现有内容判定；请重跑汇总结果的作业，或重新运行 sweep"

results.superseded:
  en: "baseline rows replaced by newer ones: {rows}"
  zh: "被较新数据取代的基线行数：{rows}"
results.superseded.help:
  en: "each point is compared with its newest published row"
  zh: "每个测试点均与其最新发布的数据比较"

results.ambiguous:
  en: "{point}: several recipes share this point, so its baseline may be another recipe's"
  zh: "{point}：多个配方对应此测试点，其基线可能属于其他配方"
results.ambiguous.help:
  en: "they were paired in order of throughput, which can hide a regression; review them by hand"
  zh: "它们按吞吐量顺序配对，可能掩盖性能回退；请人工审查"
