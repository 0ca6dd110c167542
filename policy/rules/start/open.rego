# METADATA
# title: No candidate is open for the configs
# description: |
#   Refuses a start while another pull request of the bot's changes the image of any of the configs.
package klaud.rules.start.open

findings contains {"text": "lifecycle.start.open", "values": {"number": input.pulls[0].number}}
