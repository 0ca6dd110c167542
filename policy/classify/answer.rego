package klaud.classify

import data.klaud.classify.confidence

# METADATA
# description: The answer of `klaud-policy classify`, which is the cause and whether it is sure.
# entrypoint: true
# schemas:
#   - input: schema.classify
answer := confidence.judged(result, input.matches)
