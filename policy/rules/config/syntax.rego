# METADATA
# title: Configs are YAML that InferenceX can read
# description: |
#   Finds bad YAML or a duplicate key in a master file or runners.yaml. In a changed recipe it
#   warns.
# custom:
#   zh:
#     title: 配置是 InferenceX 能读取的 YAML
#     description: 发现主配置文件或 runners.yaml 中的 YAML 错误或重复键。在被修改的配方中只给出警告。
package klaud.rules.config.syntax

import data.klaud.lib.change

findings contains finding if some finding in change.problems("config/syntax")
