package simulate

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// eventLog tells what happens on a served site. Clients push without telling GitHub, so it compares states.
type eventLog struct {
	out io.Writer
	// known holds the last line about each subject.
	known map[string]string
}

func (l eventLog) print(line string) {
	fmt.Fprintln(l.out, time.Now().Format(time.TimeOnly), inert.Terminal(line))
}

// update prints a line unless it is the last one about its subject.
func (l eventLog) update(subject, line string) {
	if l.known[subject] != line {
		l.known[subject] = line
		l.print(line)
	}
}

func (l eventLog) failure(err error) {
	if err != nil {
		l.update(err.Error(), "warning: "+err.Error())
	}
}

// timeline prints a scenario's events, and empties their list.
func (l eventLog) timeline(events *[]Event) {
	for _, event := range *events {
		l.print(strings.TrimSpace(fmt.Sprintf("%s: %s %s", event.Who, event.What, event.Detail)))
	}
	*events = nil
}

func (l eventLog) changes(state githubsim.State) {
	l.update(mainBranch, fmt.Sprintf("%s is at %.9s", mainBranch, state.Branches[mainBranch]))
	for _, pull := range state.Pulls {
		say := func(subject, line string) {
			l.update(fmt.Sprint(pull.Number, subject), fmt.Sprintf("#%d %s", pull.Number, line))
		}
		say("title", fmt.Sprintf("by %s: %s", pull.Author, pull.Title))
		say("head", fmt.Sprintf("has the branch %s at %.9s", pull.Head.Branch, pull.Head.SHA))
		for _, event := range pull.Events {
			say(fmt.Sprint("event", event.ID), strings.TrimSpace(fmt.Sprintf("%s: %s %s", event.Actor, event.Kind, event.Label)))
		}
		for _, comment := range pull.Comments {
			if first, _, _ := strings.Cut(record.Visible(comment.Body), "\n"); first != "" {
				say(fmt.Sprint("comment", comment.ID), comment.Author+" commented: "+inert.Shorten(first, 100))
			}
		}
		for _, status := range state.Statuses[pull.Head.SHA] {
			say(fmt.Sprint("status", status.ID), describeStatus(status))
		}
	}
	for _, run := range state.Runs {
		if subject := fmt.Sprint("run ", run.ID); run.Benchmarks {
			l.update(subject, subject+" "+describeRun(run))
		}
	}
}
