# METADATA
# description: Each package below this one judges a start, and any error that it finds refuses it.
# scope: subpackages
# schemas:
#   - input: schema.start
package klaud.rules.start
