// Package waiver holds the facts about waivers.
// Who may waive what is decided in policy/waivers.
package waiver

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// Input is input.waivers, the CUE definition #Waivers.
type Input struct {
	Now    time.Time `json:"now"`
	Author string    `json:"author"`
	// Heads is the head, then the earlier heads whose waivers carry over to it.
	Heads    []string  `json:"heads"`
	Comments []Comment `json:"comments"`
}

// Comment is one waiver command, whether it counts or not.
type Comment struct {
	Rule       string                  `json:"rule"`
	Reason     string                  `json:"reason"`
	By         string                  `json:"by"`
	Permission conversation.Permission `json:"permission"`
	Edited     bool                    `json:"edited"`
	// Head is the head when the comment was posted, or empty if that is not known.
	Head      string    `json:"head"`
	CreatedAt time.Time `json:"created_at"`
}

// Offline returns the input for a change that has no comments, where only standing waivers apply.
func Offline(now time.Time) Input {
	return Input{Now: now.UTC().Truncate(time.Second), Heads: []string{}, Comments: []Comment{}}
}
