# METADATA
# title: The pull request merges cleanly
# description: |
#   The head conflicts with the base branch. The change is still judged, against the
#   merge base, but GitHub starts no sweep until the conflict is resolved.
# schemas:
#   - input: schema.pull
package klaud.rules.pull.conflict

findings contains {"text": "pull.conflict", "values": {"base": input.base}, "file": file} if some file in input.conflicts
