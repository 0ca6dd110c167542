# METADATA
# description: Each package below this one is a notice, with the id notices/<name>.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.notices
