rules:
  docs/new-translation: {severity: warning}
