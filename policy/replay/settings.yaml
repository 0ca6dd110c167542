replay:
  unjudged: ["labels/*", text/ai-disclosure, text/bilingual-body]
