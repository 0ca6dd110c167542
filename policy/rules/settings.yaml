rules:
  changelog/append-only: {severity: error}
  changelog/english: {severity: warning}
  changelog/format: {severity: error}
  changelog/history: {severity: error}
  changelog/missing-entry: {severity: error}
  changelog/pr-link: {severity: error}
  changelog/schema: {severity: error}
  changelog/single-entry: {severity: warning}
  changelog/syntax: {severity: error}
  changelog/tail: {severity: error}
  changelog/unknown-key: {severity: error}
  check/stacked: {severity: error}
  check/unjudged: {severity: error}
  config/header-comment: {severity: warning}
  config/image-origin: {severity: warning}
  config/schema: {severity: error}
  config/syntax: {severity: error}
  config/unknown-field: {severity: error}
  docs/readme-twin: {severity: warning}
  labels/eval-conflict: {severity: error}
  labels/missing-primary: {severity: warning}
  labels/modifier-without-primary: {severity: error}
  labels/multiple-primary: {severity: error}
  recipe/bound-field: {severity: error}
  recipe/image: {severity: error}
  recipe/reference: {severity: error}
  recipe/variant: {severity: warning}
  text/ai-disclosure: {severity: warning}
  text/bilingual-body: {severity: error}
  text/bilingual-title: {severity: error}

configs:
  validators:
    - utils/matrix_logic/validation.py
    - "{infx,inferencex-e2e}/**validation.py"
    - .klaud-policy/**.cue
  image_origins: {vllm: vllm/, sglang: lmsysorg/}
  established_gpus: [h100, h200, b200, b300, gb200, gb300, mi300x, mi325x, mi355x]

changelog:
  default_scenarios: [fixed-seq-len, agentic-coding]
  blocking_deviations: [final-newline, changed-line, line-endings, byte-order-mark]
  not_english: '[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Cyrillic}\p{Arabic}]'

labels:
  primary: [full-sweep-fail-fast, full-sweep-enabled, non-canary-full-sweep-enabled]
  root_primary: [full-sweep-fail-fast-no-canary, sweep-enabled]
  modifiers: [all-evals, evals-only, agentx-fast, evals-last]
  eval_modifiers: [all-evals, evals-only]

text:
  exempt_authors: ["dependabot[bot]", dependabot]
  min_han: 2
  min_words: 2
  min_label_han: 6
  min_label_words: 4
  markers:
    - (简体)?中文(说明|翻译|摘要|版本?|描述|简介|总结)?
    - ^\P{L}*(说明|摘要|概述|总结|翻译|验证|测试|变更|待补充|待翻译)\P{L}*$
    - ^\P{L}*(english|chinese)( (summary|version|description|translation))?\b
    - ^\P{L}*(generated (with|by)|co-authored-by|signed-off-by)\b.*
    - ai model disclosure|no ai used
  disclosure: AI model disclosure
  disclosed: 'no ai|verif|[a-z]-?\d'

docs:
  translated: (^|/)README[^/]*\.md$
