# METADATA
# title: The default branch requires the status
# description: |
#   Reads both branch protection and rulesets. It says nothing unless GitHub showed both.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 默认分支要求该状态
#     description: 同时读取分支保护和规则集。只有 GitHub 返回了这两者，才会给出结论。
package klaud.rules.setup.required_status

findings contains {"text": "setup.not-required", "values": {"branch": input.github.default_branch}} if {
	checks := array.concat(input.github.protection.checks, input.github.rulesets.checks)
	not "klaud-policy" in checks
}
