// Package waiver gathers the facts about waivers and applies the policy's answer to findings.
// Who may waive what is decided in policy/waivers.
package waiver

import (
	"context"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/slash"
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
	Rule       string         `json:"rule"`
	Reason     string         `json:"reason"`
	By         string         `json:"by"`
	Permission hub.Permission `json:"permission"`
	Edited     bool           `json:"edited"`
	// Head is the head when the comment was posted, or empty if that is not known.
	Head      string    `json:"head"`
	CreatedAt time.Time `json:"created_at"`
}

// Offline returns the input for a change that has no comments, where only standing waivers apply.
func Offline(now time.Time) Input {
	return Input{Now: now.UTC().Truncate(time.Second), Heads: []string{}, Comments: []Comment{}}
}

// Conversation is what has been read of a pull request.
type Conversation struct {
	Now    time.Time
	Author string
	// Heads is the head, then the earlier heads whose waivers carry over to it.
	Heads    []string
	Comments []hub.Comment
	History  History
}

// Gather finds the waivers in a conversation; command is the setting waivers.command. It makes
// one call for each account that wrote one, and so usually none.
func Gather(ctx context.Context, github *hub.Reader, command string, c Conversation) (Input, error) {
	in := Offline(c.Now)
	in.Author, in.Heads = c.Author, append(in.Heads, c.Heads...)
	permissions := map[string]hub.Permission{}
	for _, comment := range c.Comments {
		for _, words := range slash.Arguments(comment.Body, command) {
			if _, known := permissions[comment.Author]; !known {
				permission, err := github.Permission(ctx, comment.Author)
				if err != nil {
					return Input{}, err
				}
				permissions[comment.Author] = permission
			}
			asked := Comment{
				By: comment.Author, Permission: permissions[comment.Author], Edited: comment.Edited(),
				Head: c.History.HeadAt(comment.CreatedAt), CreatedAt: comment.CreatedAt,
			}
			if len(words) > 0 {
				// People copy the id from a report, with its brackets or backticks.
				asked.Rule, asked.Reason = strings.Trim(words[0], "`[]:,："), strings.Join(words[1:], " ")
			}
			in.Comments = append(in.Comments, asked)
		}
	}
	return in, nil
}
