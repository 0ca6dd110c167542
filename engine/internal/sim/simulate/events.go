package simulate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// meanwhile plays the events of an attempt, half way through it.
func (w *world) meanwhile(script Attempt) {
	for _, event := range script.Meanwhile {
		w.happen(event)
	}
	if script.RecoversAfterHours > 0 {
		w.after(time.Duration(script.RecoversAfterHours*float64(time.Hour)), func() { w.happen("capacity-returns") })
	}
}

// happen plays one of a scenario's events.
func (w *world) happen(event string) {
	w.mu.Lock()
	w.byPerson = true
	w.events++
	w.mu.Unlock()

	who := maintainer
	if strings.Contains(event, "capacity") {
		who = cluster
	}
	w.note(who, event, "")
	err := w.perform(w.github.As(maintainer), event)

	w.mu.Lock()
	defer w.mu.Unlock()
	if w.byPerson = false; err != nil {
		w.err = cmp.Or(w.err, fmt.Errorf("%s: %w", event, err))
	}
}

func (w *world) perform(person githubsim.Person, event string) error {
	var settings lifecycle.Settings
	if err := w.Policy.Setting("lifecycle", &settings); err != nil {
		return err
	}
	state := w.github.State()
	pull := state.Pulls[0]
	switch event {
	case "no-capacity":
		w.setCapacity(snapshot.CapacityNone)
	case "capacity-unknown":
		w.setCapacity(snapshot.CapacityUnknown)
	case "capacity-returns":
		w.setCapacity(snapshot.CapacityFree)
	case "abort-label":
		person.Label(pull.Number, settings.Labels.Abort)
	case "handoff-label":
		person.Label(pull.Number, settings.Labels.Handoff)
	case "close":
		if pull.Open {
			person.Close(pull.Number)
		}
	case "human-push":
		note := fmt.Sprintf("Change %d by a maintainer.\n", w.events)
		person.Push(githubsim.Commit{Branch: pull.Head.Branch, Message: "Try a fix", Files: map[string]string{"NOTES.txt": note}})
	case "waive":
		return w.waive(person, pull.Number)
	case "main-appends-entry":
		return w.pushToMain(person, state.Branches[mainBranch], "Add a changelog entry", appendEntry)
	case "main-edits-recipe":
		return w.pushToMain(person, state.Branches[mainBranch], "Add an engine argument", addArgument)
	}
	return nil
}

// waive excuses every rule behind the last pause.
func (w *world) waive(person githubsim.Person, number int) error {
	command, err := observe.WaiverCommand(w.Policy)
	var lines []string
	for _, finding := range w.findings {
		lines = append(lines, command+" "+finding.Rule+" accepted for this image")
	}
	slices.Sort(lines)
	person.Comment(number, cmp.Or(strings.Join(slices.Compact(lines), "\n"), command+" results/* accepted for this image"))
	return err
}

// change returns one file of main, changed for the nth time.
type change func(f *family.Family, n int) (path string, text []byte, err error)

func (w *world) pushToMain(person githubsim.Person, main, message string, edit change) error {
	w.mu.Lock()
	f, err := w.index.Family(main, w.Scenario.family())
	w.mu.Unlock()
	if err != nil {
		return err
	}
	path, text, err := edit(f, w.events)
	if err == nil {
		person.Push(githubsim.Commit{Branch: mainBranch, Message: message, Files: map[string]string{path: string(text)}})
	}
	return err
}

// appendEntry adds an entry for another config, where there is one.
func appendEntry(f *family.Family, n int) (string, []byte, error) {
	project := f.Recipes.Project
	others := slices.DeleteFunc(project.Keys(), func(key string) bool { return slices.Contains(f.Keys, key) })
	file := project.ReadFile(project.ChangelogPath())
	return file.Path, changelog.Append(file.Raw, changelog.NewEntry{
		Keys: append(others, f.Keys...)[:1], Description: []string{fmt.Sprintf("Unrelated change %d", n)}, Link: project.PullURL(6000 + n),
	}), nil
}
