# METADATA
# title: The default branch requires the status
# description: |
#   Reads both branch protection and rulesets. It says nothing unless GitHub showed both.
package klaud.rules.setup.required_status

findings contains {"text": "setup.not-required", "values": {"branch": input.github.default_branch}} if {
	checks := array.concat(input.github.protection.checks, input.github.rulesets.checks)
	not "klaud-policy" in checks
}
