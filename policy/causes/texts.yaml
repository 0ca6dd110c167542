lifecycle.retry-shared:
  en: "{job} failed as {class}, and {place} has failed {count} candidates in the same way; rerun the failed and cancelled jobs at no charge to the head's retries."
  zh: "{job} 因 {class} 失败，且 {place} 已以相同方式导致 {count} 个候选失败；重跑未通过的作业，不计入当前 head 的重试次数。"
plan.hold.shared-cause:
  en: "{place} has failed {pulls} in the same way ({class}, {signature}), so nothing new is picked on {clusters} until {until}."
  zh: "{place} 以相同方式导致 {pulls} 失败（{class}，{signature}），因此在 {until} 之前不再在 {clusters} 上选择新的候选。"
lifecycle.unknown.other-failures:
  en: "Some recent failures of other candidates were not read, so a shared cause may be missing: {error}"
  zh: 其他候选近期的部分失败未被读取，因此可能遗漏共同原因：{error}

unmet (facts.infra_job):
  en: no job seems to have failed as infra
  zh: 没有看似因 infra 失败的作业
unmet (facts.shared_cause):
  en: too few other candidates have failed there in the same way
  zh: 在同一位置以相同方式失败的其他候选太少
unmet (count(facts.free_retries) < data.settings.shared_causes.free_retries):
  en: all {data.settings.shared_causes.free_retries} free retries for a shared cause are used
  zh: 针对共同原因的 {data.settings.shared_causes.free_retries} 次免费重试已全部用完
unmet (count(facts.head_retries) < facts.most_retries):
  en: all {facts.most_retries} retries, free ones included, are used
  zh: 包括免费重试在内的 {facts.most_retries} 次重试已全部用完

verify.budgets.shared:
  en: A head gets retry {used}, and lifecycle.retries.per_head with shared_causes.free_retries allows {limit}.
  zh: 同一 head 进行了第 {used} 次重试，而 lifecycle.retries.per_head 加上 shared_causes.free_retries 只允许 {limit} 次。
verify.worst-shared:
  en: A cause that other candidates share can add {count} retries to each of those runs.
  zh: 若与其他候选有共同的失败原因，上述每个运行最多再增加 {count} 次重试。
