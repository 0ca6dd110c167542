package record

import "fmt"

// StatusContext is the name of the check's commit status.
const StatusContext = "klaud-policy"

// StatusPrefix starts a status's description. It ties the status to one pull request, since a commit can be the head of several.
func StatusPrefix(pull int) string {
	if pull == 0 {
		return ""
	}
	return fmt.Sprintf("#%d · ", pull)
}

// SealContext names the commit status that holds a frozen baseline's hash. Anyone with write
// access can edit a description or the bot's comments and can sign a commit with its name, but
// nobody can alter a status or set one as another account.
const SealContext = "klaud-policy/baseline"
