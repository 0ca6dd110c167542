rules:
  idiomatic:
    # A rule is one file, named after its package, and not a directory of its own.
    directory-package-mismatch:
      level: ignore
    # These tables can have thousands of keys. OPA makes a comprehension in linear time, and a rule with a variable key in quadratic time.
    prefer-set-or-object-rule:
      ignore:
        files: ["**/plan/*.rego", "**/results/results.rego"]
  imports:
    unresolved-import:
      except-imports:
        - data.settings.*
    unresolved-reference:
      # The engine supplies the merged settings.yaml files.
      except-paths:
        - data.settings.**
        - data.settings
  style:
    # Rules read their input and the settings by design.
    external-reference:
      level: ignore
    line-length:
      max-line-length: 140
