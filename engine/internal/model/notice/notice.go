// Package notice holds what a policy says on a pull request: comments, labels and review requests.
package notice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// Effect is one thing that should be true of a pull request. Exactly one of Comment, Label, Unlabel and Review is set.
type Effect struct {
	Rule string `json:"rule"`
	// Comment is the comment's key, and Body all of its text, with the marker on the first line.
	Comment string `json:"comment,omitempty"`
	Body    string `json:"body,omitempty"`
	Once    bool   `json:"once,omitempty"`
	// OldStart is how the comment began before it had a marker.
	OldStart string `json:"-"`
	Label    string `json:"label,omitempty"`
	Unlabel  string `json:"unlabel,omitempty"`
	// Review is a login, or ORG/TEAM.
	Review string `json:"review,omitempty"`
	// Error says why the effect is not carried out.
	Error string `json:"error,omitempty"`
}

// Target names what the effect changes. Two effects with one target must agree.
func (e Effect) Target() string {
	switch {
	case e.Comment != "":
		return "comment " + e.Comment
	case e.Review != "":
		return "review " + strings.ToLower(e.Review)
	}
	return "label " + strings.ToLower(cmp.Or(e.Label, e.Unlabel))
}

// Write is an effect that does not hold yet.
type Write struct {
	Effect
	// Edits is the id of the comment that is written over, or 0.
	Edits   int64 `json:"edits,omitempty"`
	Applied bool  `json:"applied"`
}

// Kind is "comment", "edit", "label", "unlabel" or "review".
func (w Write) Kind() string {
	switch {
	case w.Edits != 0:
		return "edit"
	case w.Unlabel != "":
		return "unlabel"
	}
	kind, _, _ := strings.Cut(w.Target(), " ")
	return kind
}

// Name is the comment's key, the label or the reviewer.
func (e Effect) Name() string { return cmp.Or(e.Comment, e.Label, e.Unlabel, e.Review) }

// Err returns Error with the rule's id, or nil.
func (e Effect) Err() error {
	if e.Error == "" {
		return nil
	}
	return fmt.Errorf("%s: %s", e.Rule, e.Error)
}

// Standing is what a pull request has now, as far as effects change it.
type Standing struct {
	Head string
	// Comments holds only those of our own accounts, oldest first.
	Comments []conversation.Comment
	Labels   []string
	// Asked lists the author, and everyone who was ever asked for a review or gave one. A team is "/TEAM".
	Asked []string
}

// Pending returns the writes that would make the effects hold, and the effects that hold already.
func (s Standing) Pending(effects []Effect) (writes []Write, settled []Effect) {
	for _, effect := range effects {
		if write, needed := s.write(effect); needed {
			writes = append(writes, write)
		} else {
			settled = append(settled, effect)
		}
	}
	return writes, settled
}

func (s Standing) write(e Effect) (_ Write, needed bool) {
	switch {
	case e.Error != "":
		return Write{Effect: e}, true
	case e.Label != "":
		return Write{Effect: e}, !Has(s.Labels, e.Label)
	case e.Unlabel != "":
		return Write{Effect: e}, Has(s.Labels, e.Unlabel)
	case e.Review != "":
		return Write{Effect: e}, !Has(s.Asked, e.Review[max(strings.Index(e.Review, "/"), 0):])
	}
	existing, found := First(s.Comments, e.Body)
	for _, comment := range slices.Backward(s.Comments) {
		if !found && e.OldStart != "" && strings.HasPrefix(comment.Body, e.OldStart) {
			existing, found = comment, true
		}
	}
	return Write{Effect: e, Edits: existing.ID}, !found || !e.Once && normal(existing.Body) != normal(e.Body)
}

// First returns the oldest comment that starts with the same marker as body.
func First(comments []conversation.Comment, body string) (_ conversation.Comment, found bool) {
	for _, comment := range comments {
		if record.Marker(comment.Body) == record.Marker(body) {
			return comment, true
		}
	}
	return conversation.Comment{}, false
}

// By returns the comments that some accounts wrote.
func By(accounts []string, comments []conversation.Comment) []conversation.Comment {
	return slices.DeleteFunc(slices.Clone(comments), func(c conversation.Comment) bool { return c.Author == "" || !Has(accounts, c.Author) })
}

// Has compares as GitHub compares logins and labels: ignoring case.
func Has(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// normal undoes what GitHub may do to a text when it stores it.
func normal(body string) string { return strings.TrimSpace(strings.ReplaceAll(body, "\r\n", "\n")) }
