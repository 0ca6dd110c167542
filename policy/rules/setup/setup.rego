# METADATA
# description: Each package below this one is a rule of `doctor`, which finds what would not work in a repository.
# scope: subpackages
# schemas:
#   - input: schema.setup
package klaud.rules.setup
