package lifecycle

import (
	"regexp"
)

const actionTrailer = "Klaud-Policy-Action: "

var actionLine = regexp.MustCompile("(?m)^" + actionTrailer + "(start|repair|changelog|sync)$")

// CommitMessage returns a commit message whose trailer names the action that made it.
func CommitMessage(subject, action string) string {
	return subject + "\n\n" + actionTrailer + action + "\n"
}

// ActionIn returns the action that a commit message's trailer names, or "".
func ActionIn(message string) string {
	if match := actionLine.FindStringSubmatch(message); match != nil {
		return match[1]
	}
	return ""
}
