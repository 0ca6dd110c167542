review:
  phrase: As a PR reviewer and CODEOWNER
  checklists: [docs/PR_REVIEW_CHECKLIST.md, inferencex-e2e/docs/PR_REVIEW_CHECKLIST.md]
  catch_all: ["*", "**", "/**"]
  likeness: 0.6
  details: '(?i)additional detail[^\n:]*:?'
  excuse: '(?i)\bn/a\b|not? (applicable|needed|required|relevant)|\b(do|does)( not|n.t) apply|不适用'
  no_notes: '(?i)^[\s\pP]*(n/a|not applicable|no exceptions?( needed| required)?|不适用)[\s\pP]*$'
  reasons:
    cue: '(?i)\b(no|not|non|none|never|neither|cannot|without|because|since|due to|only|instead|already|still|will|pending|later|separately|elsewhere|manually|skip\w*|exempt\w*|exception|waive\w*|unchanged|irrelevant|unnecessary|un(checked|ticked)|disagg\w*|multi.?node)\b|n[’'']t\b|#\d|\bPR \d|[不未无没仅]|因为|由于|跳过|分离式|多节点'
    numbers: '(?i)\b(item|(check)?box)e?s? ?#?\d+((,? and |, ?| ?[-–&/] ?| to )#?\d+)*|第 ?\d+( ?[-–、,，和] ?\d+)* ?[项条]'
    empty_boxes: '(?i)\b(un-?(checked|ticked)|empty|blank|remaining) (\w+ )?(item|(check)?box|one)e?s?\b|\b(item|(check)?box)e?s?\b.{0,30}\b(un-?(checked|ticked)|not (checked|ticked)|left (empty|blank))|\ble(ft|aving) .{0,20}un-?(checked|ticked)|未勾选'
    promise: '(?i)\b(provided|given) (\w+ )?reason(s|ing) below'
    subject_words: 14
    synonyms:
      agentic: '(?i)\bagentx\b|\bfixed.(seq|len)|智能体'
      eval: '(?i)\b(evaluations?|gsm8k)\b|评估|评测'
      patch: 补丁
      recipe: '(?i)\b(cookbook|disagg\w*|multi.?node)\b|配方|分离式|多节点'
      speculative: '(?i)\b(spec.?dec\w*|mtp|stp|eagle\d*)\b|投机|推测解码'
      validation: '(?i)\bsweeps?\b'
    filler: >-
      about above add against all also and any are been before below benchmark but can cannot change check config confirm
      current does doing each every for from general had has have here how into its like link made make may meet more must never new not
      only other our pass please review run same should show since some standard such sure than that the their them then there these they
      this those true use verified verify was were what when where which who why will with without would yet you
  bare_commands: [/reuse-sweep-run]
  jobs:
    setup: '^setup\b'
    gpu: '^(single-node|multi-node|agentic|eval|canary|video)\b|/'
    helper: '^(get-jobs|check-|reuse-|setup|canary-select|collect-|upload-|calc-|compare-|comment-|trigger-)'
    canary: '^[^/|]*\bcanary\b'
    eval_only: '^[^/|]*\beval\b|\| eval-only\s*$'
    eval: '\| eval\s*$'
