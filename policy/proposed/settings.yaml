proposed:
  max_seconds: 300
  max_memory_mib: 2048

rules:
  policy/base: {severity: notice}
  policy/inherited: {severity: warning}
  policy/limits: {severity: error}
  policy/load: {severity: error}
  policy/test: {severity: error}
  policy/verify: {severity: error}
