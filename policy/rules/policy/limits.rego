# METADATA
# title: A proposed overlay stays within time and memory
# description: |
#   Loading, testing and verifying the proposed overlay took more than proposed.max_seconds or
#   proposed.max_memory_mib, as the base branch sets them.
# schemas:
#   - input: schema.overlay
# custom:
#   zh:
#     title: 提议的覆盖层不超出时间和内存限制
#     description: 加载、测试和验证提议的覆盖层时，超出了基础分支设置的 proposed.max_seconds 或 proposed.max_memory_mib。
package klaud.rules.policy.limits

import data.klaud.proposed

findings contains finding if some finding in (proposed.problems("time") | proposed.problems("memory"))
