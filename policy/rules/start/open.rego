# METADATA
# title: No candidate is open for the configs
# description: |
#   Refuses a start while another pull request of the bot's changes the image of any of the configs.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 这些配置没有进行中的候选
#     description: 只要机器人的另一个 PR 正在修改其中任何配置的镜像，就拒绝启动。
package klaud.rules.start.open

findings contains {"text": "lifecycle.start.open", "values": {"number": input.pulls[0].number}}
