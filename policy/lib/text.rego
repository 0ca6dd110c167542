# METADATA
# description: What the rules on a pull request's title and body share.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.lib.text

import data.klaud.lib.change

# METADATA
# description: There is a pull request, and neither a dependency bot nor a revert wrote its text.
applies if {
	input.pull
	not input.pull.author in data.settings.text.exempt_authors
	not change.is_revert
}

# METADATA
# description: The number of Han characters in some text.
han(text) := count(regex.find_n(`\p{Han}`, text, -1))

# METADATA
# description: The words of some text. A name with digits, such as TP8, is none.
words(text) := regex.find_n(`\b[A-Za-z]{2,}\b`, text, -1)
