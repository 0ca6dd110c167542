# METADATA
# description: Each package below this one is a check rule, with the id <category>/<name>.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.rules
