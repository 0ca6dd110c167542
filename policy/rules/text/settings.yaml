rules:
  text/collapsed-chinese: {severity: "off"}
  text/commit-subject: {severity: "off"}
  text/port-steps: {severity: warning}
  text/title-prefix: {severity: "off"}

text:
  commit_subject: '^(build|chore|ci|config|docs|feat|fix|perf|refactor|revert|style|test)(\([^()]+\))?!?: \S'
  port:
    folder: power_model/
    steps:
      - {en: land this pull request first, zh: 先合并本 PR, pattern: '(?i)\b(land|merg)\w*\b.*\b(first|before)\b|\b(after|once)\b.*\b(land|merg)'}
      - {en: link the InferenceX-app pull request, zh: 链接 InferenceX-app 的 PR, pattern: '(?i)InferenceX-app(/pull/|\s?#)\d+|\b(open|link)\w*\b.*\bapp\b'}
      - {en: pin the merge commit there, zh: 在该 PR 中固定合并提交, pattern: '(?i)\b(re-?)?pin(s|ned|ning)?\b'}
      - {en: regenerate the port manifest and the parity fixture, zh: 重新生成移植清单和一致性测试数据, pattern: '(?is)manifest.*fixture|fixture.*manifest'}
