# A title or body in one language is pointed out, and no longer blocks.
rules:
  text/bilingual-title: {severity: warning}
  text/bilingual-body: {severity: warning}
