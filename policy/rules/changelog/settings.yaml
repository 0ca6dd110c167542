rules:
  changelog/image: {severity: warning}

changelog:
  new_image:
    # "... to vllm/vllm-openai:v0.30.0"
    - '(?i)(\bto|->|→)\s+(?:the\s+(?:\w+\s+){0,2})?[`"'']?([\w.-]+[/#][\w./#-]+:\w[\w.+-]*)'
    # "Update the image from v0.29.0 to v0.30.0"
    - '(?i)\bimage(?: tag)?:?(?: from \S+| \S*\d\S*)?(?: \([^()]*\))? (to|->|→) [`"'']?((?:v?\d+\.\d|[a-z][\w.]*-[\w.-]*\d)[\w.+-]*)[`"'']?(?:[\s,;)]|$)'
    # "Image: vllm/vllm-openai:v0.30.0"
    - '(?i)\b()(?:image:?|container:?|on|use|using|pin)\s+(?:the\s+(?:\w+\s+){0,2})?[`"'']?([\w.-]+[/#][\w./#-]+:\w[\w.+-]*)'
  helper_image: '(?i)router|client|frontend|proxy|sidecar|exporter|_image\b'
