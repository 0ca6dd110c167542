lifecycle.failure-unsure:
  en: "Not confident: this may be {class}, and is treated as unknown."
  zh: 无法确定：可能是 {class}，按 unknown 处理。
lifecycle.unknown.unread-logs:
  en: Some logs of run {run} were not read, to save API calls. Raise observe.jobs_per_attempt or observe.artifact_calls to read more.
  zh: 为节省 API 调用，运行 {run} 的部分日志未被读取。如需读取更多，请调高 observe.jobs_per_attempt 或 observe.artifact_calls。
lifecycle.unknown.unreadable-artifact:
  en: An artifact of run {run} is damaged or too large, so it was not read. Download it from the run's page to read it.
  zh: 运行 {run} 的某个产物已损坏或过大，因此不作为证据。可从运行页面下载查看。
lifecycle.few-calls-left:
  en: "The account has {left} GitHub API calls left until {reset}, and observe.min_calls_left keeps {reserve} for others. Run again after that time."
  zh: 该账号在 {reset} 之前只剩 {left} 次 GitHub API 调用，observe.min_calls_left 要求保留 {reserve} 次。请在该时间之后重新运行。
