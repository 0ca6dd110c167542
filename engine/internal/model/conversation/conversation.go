// Package conversation holds what people say on a pull request, and what access they have.
package conversation

import "time"

// Comment is a comment in a pull request's conversation.
type Comment struct {
	ID        int64     `json:"id"`
	URL       string    `json:"url"`
	Author    string    `json:"author"`
	Body      string    `json:"body"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

// Edited reports whether the text changed after it was posted. Anyone with write access can
// edit anyone's comment, so an edited one no longer proves what its author said.
func (c Comment) Edited() bool { return c.UpdatedAt.After(c.CreatedAt) }

// Permission is an account's access to the repository: admin, write, read or none.
// GitHub reports the maintain role as write and triage as read.
type Permission string

// CanWrite reports whether the account may push.
func (p Permission) CanWrite() bool { return p == "admin" || p == "write" }
