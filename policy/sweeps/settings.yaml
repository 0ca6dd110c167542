sweeps:
  fork_workflow: e2e-tests.yml
  fork_title: "e2e Test - External PR #{number} @ {commit}"
  documents: '(?i)(\.(md|rst|png|jpe?g|svg)|(^|/)(LICENSE|CODEOWNERS|(README|NOTES?)[^/]*\.txt))$'
