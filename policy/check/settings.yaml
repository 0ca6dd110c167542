version: 1
rules: {}
custom: {}
