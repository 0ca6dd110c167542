- id: klaud-policy-validate
  name: klaud-policy validate
  description: Apply the schemas to the configs and the changelog.
  entry: klaud-policy validate
  language: golang
  pass_filenames: false
  files: (^|/)(configs/[^/]+|perf-changelog)\.yaml$|^\.klaud-policy/

# A commit may be half of a change, so the whole check waits for the push.
- id: klaud-policy-check
  name: klaud-policy check
  description: Judge the branch against origin's default branch.
  entry: klaud-policy check
  language: golang
  pass_filenames: false
  always_run: true
  stages: [pre-push]
