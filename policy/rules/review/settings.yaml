rules:
  review/one-checklist: {severity: warning}
  review/reuse: {severity: warning}
  review/sign-off: {severity: warning}
  review/unjudged: {severity: notice}
