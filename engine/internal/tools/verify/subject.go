package verify

import (
	"cmp"
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// subject is the candidate whose lifecycles are explored.
type subject struct {
	key, image, file string
	knobs            snapshot.Knobs
}

// standIn is a config of the example repository. Its memory knob has room for two steps either way.
func standIn(options Options) subject {
	return subject{
		key: cmp.Or(options.Key, "dsr1-fp8-mi355x-sglang"), image: cmp.Or(options.Image, "example/engine:v2.0.0"), file: "configs/amd-master.yaml",
		knobs: snapshot.Knobs{Values: []snapshot.Knob{{File: "recipe.yaml", At: "knob", Value: 0.85}}},
	}
}

// keyToReplay returns a config of the repository on which a broken turn's scenario breaks the same way,
// so that simulate can replay it there. Failing that it returns the stand-in's key.
func (m *model) keyToReplay(ctx context.Context, repository tree.Tree, broken *turn) string {
	opened, err := project.Open(repository, m.policy)
	if err != nil {
		return m.subject.key
	}
	recipes, err := recipe.Open(opened)
	if err != nil {
		return m.subject.key
	}
	for _, key := range opened.Keys() {
		f, err := family.Open(recipes, []string{key})
		if err != nil {
			continue
		}
		other := *m
		other.subject.key, other.subject.file = key, f.File
		if other.subject.knobs, err = f.Knobs(); err != nil {
			continue
		}
		if again := other.play(ctx, broken.next.script).fault; again != nil && again.text == broken.fault.text {
			return key
		}
	}
	return m.subject.key
}
