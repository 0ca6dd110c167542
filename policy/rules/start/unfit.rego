# METADATA
# title: The image can be edited
# description: |
#   Refuses keys that name no valid configs of one master file, and an edit that would also change
#   another config. With this rule off, start fails instead.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 镜像可以被编辑
#     description: 拒绝未指向同一主配置文件中有效配置的键，以及会连带改变其他配置的编辑。关闭此规则后，start 会改为直接失败。
package klaud.rules.start.unfit

findings contains {"text": "lifecycle.start.unfit", "values": {"problem": input.problem}}
