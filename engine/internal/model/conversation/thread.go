package conversation

import (
	"strings"
	"time"
)

// Thread is input.conversation. The CUE definition #Conversation documents every field.
type Thread struct {
	URL         string                `json:"url"`
	State       string                `json:"state"`
	Head        string                `json:"head"`
	Base        string                `json:"base"`
	Accounts    []string              `json:"accounts"`
	Comments    []Post                `json:"comments"`
	Reviews     []Post                `json:"reviews"`
	Inline      []Post                `json:"inline_comments"`
	Permissions map[string]Permission `json:"permissions"`
	Owners      map[string]Ownership  `json:"owners"`
	AllOwners   []string              `json:"all_owners"`
	Teams       map[string][]string   `json:"teams"`
	BaseFiles   map[string]string     `json:"base_files"`
	Sweeps      []Sweep               `json:"sweeps"`
	Unread      []Unread              `json:"unread"`
}

// Post is a comment, the summary of a review, or a comment on a line.
type Post struct {
	// Key is the fragment of its address, such as "issuecomment-7". Ids alone repeat between the kinds.
	Key       string    `json:"key"`
	URL       string    `json:"url"`
	Author    string    `json:"author"`
	Body      string    `json:"body"`
	CreatedAt time.Time `json:"created_at"`
	Edited    bool      `json:"edited"`
	State     string    `json:"state,omitempty"`
	Commit    string    `json:"commit,omitempty"`
	Path      string    `json:"path,omitempty"`
}

// Ownership is the line of CODEOWNERS that decides a path.
type Ownership struct {
	Pattern string   `json:"pattern"`
	Owners  []string `json:"owners"`
}

// Sweep is a run of the pull request that may have benchmarked.
type Sweep struct {
	ID         int64  `json:"id"`
	Head       string `json:"head"`
	Current    bool   `json:"current"`
	Live       bool   `json:"live"`
	Conclusion string `json:"conclusion"`
	// Jobs gives each job's newest conclusion by its name. It is nil unless the policy asked for it.
	Jobs map[string]string `json:"jobs,omitzero"`
}

// Unread is something that could not be read.
type Unread struct {
	What   string `json:"what"`
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Wanted is what the policy asks to have looked up, once it has seen the rest of a thread.
type Wanted struct {
	Permissions []string `json:"permissions"`
	Teams       []string `json:"teams"`
	BaseFiles   []string `json:"base_files"`
	Jobs        []int64  `json:"jobs"`
}

// IsBot reports whether a login is an App's.
func IsBot(login string) bool { return strings.HasSuffix(login, "[bot]") }
