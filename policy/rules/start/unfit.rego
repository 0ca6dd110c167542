# METADATA
# title: The image can be edited
# description: |
#   Refuses keys that name no valid configs of one master file, and an edit that would also change
#   another config. With this rule off, start fails instead.
package klaud.rules.start.unfit

findings contains {"text": "lifecycle.start.unfit", "values": {"problem": input.problem}}
