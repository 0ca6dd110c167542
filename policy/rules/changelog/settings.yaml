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
    # "Replace vllm/vllm-openai:v0.29.0 with vllm/vllm-openai:v0.30.0"
    - '(?i)\b(replac|swap)\w*\s+(?:\w+\s+){0,3}\S+:\S+\s+(?:with|by|for)\s+[`"'']?([\w.-]+[/#][\w./#-]+:\w[\w.+-]*)'
  old_image: '(?i)\b(?:(?:previous|prior|old|older|former|earlier|baseline|from(?: the)?|off(?: the)?) (?:image|container):?|(?:compared|relative|identical|similar|due|prior) to|(?:crash|fail|hang|hung|broke|regress)\w* on)\s+\S+[/#]\S+:\S+'
  helper_image: '(?i)router|client|frontend|proxy|sidecar|exporter|_image\b'
