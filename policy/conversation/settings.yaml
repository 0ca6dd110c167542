review:
  phrase: As a PR reviewer and CODEOWNER
  checklists: [docs/PR_REVIEW_CHECKLIST.md, inferencex-e2e/docs/PR_REVIEW_CHECKLIST.md]
  catch_all: ["*", "**", "/**"]
  likeness: 0.6
  details: '(?i)additional detail[^\n:]*:?'
  excuse: '(?i)\bn/a\b|not? (applicable|needed|required|relevant)|\b(do|does)( not|n.t) apply|\bun(checked|ticked)\b|\b(item|box)e?s? #?\d|\bexception\b|不适用'
  no_notes: '(?i)^[\s\pP]*(n/a|not applicable|no exceptions?( needed| required)?|不适用)[\s\pP]*$'
  bare_commands: [/reuse-sweep-run]
  jobs:
    setup: '^setup\b'
    gpu: '^(single-node|multi-node|agentic|eval|canary|video)\b|/'
    helper: '^(get-jobs|check-|reuse-|setup|canary-select|collect-|upload-|calc-|compare-|comment-|trigger-)'
    canary: '^[^/|]*\bcanary\b'
    eval_only: '^[^/|]*\beval\b|\| eval-only\s*$'
    eval: '\| eval\s*$'
