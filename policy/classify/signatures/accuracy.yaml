# The model ran, and its answers scored too low.

eval-below-floor:
  class: accuracy
  match:
    - '\bFAIL: .*\d \(< [01]\.'
    - '(?:accuracy|exact_match|eval score|gsm8k score|pass rate)\b.*\d.*(?:below|lower than|less than|under) (?:the )?(?:required |expected )?(?:threshold|minimum|floor|baseline)'
    - '(?:accuracy|eval score) (?:check|test|validation|gate) failed'
    - 'AssertionError: .*(?:accuracy|exact_match|gsm8k|mmlu|gpqa)\b.*\d\.\d'
    - 'AssertionError: (?:np\.float64\()?0\.\d+\)? not greater than'
  examples:
    - 'FAIL: gpqa_diamond exact_match,extract = 0.2121 (< 0.3 from default)'
    - 'gsm8k accuracy 0.412 is below the threshold of 0.85'
    - 'ERROR: Accuracy check failed for 2 of 2 tasks'
    - 'AssertionError: gsm8k metric too low: 0.0120 < 0.9000'
    - 'AssertionError: 0.512 not greater than 0.93'
