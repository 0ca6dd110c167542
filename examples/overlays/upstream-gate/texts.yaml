gate.point:
  en: "{label}: {metric} is {percent}% worse, and the limit is {bound}%"
  zh: "{label}：{metric} 变差 {percent}%，上限为 {bound}%"
gate.point.help:
  en: run the point again, or ask a maintainer for a waiver
  zh: 请重跑该测试点，或请维护者豁免
gate.zero-baseline:
  en: "{label}: the baseline's throughput is zero, so there is nothing to compare with"
  zh: "{label}：基线吞吐量为零，无法比较"
gate.eval:
  en: "{label} scored {score}, which is under {least}"
  zh: "{label} 得分为 {score}，低于 {least}"
