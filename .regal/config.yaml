rules:
  idiomatic:
    # A rule is one file, named after its package, and not a directory of its own.
    directory-package-mismatch:
      level: ignore
    # The planner looks up its tables for each family. OPA computes a comprehension once, and a partial rule once for each key.
    prefer-set-or-object-rule:
      ignore:
        files: ["**/plan/*.rego"]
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
