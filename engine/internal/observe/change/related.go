package change

import (
	"bytes"
	"reflect"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// target is a model on a type of GPU.
type target struct{ prefix, gpu string }

func targetOf(config *project.Config) target {
	gpu, _, _ := strings.Cut(strings.TrimPrefix(config.Node().Get("runner").Str(), "cluster:"), "-")
	return target{prefix: config.Node().Get("model-prefix").Str(), gpu: gpu}
}

// relatedKeys returns the head's configs that have the target of one whose scenarios the change adds or edits.
func (f *Facts) relatedKeys() []string {
	scenarios := func(config *project.Config) any { return config.Node().Get("scenarios").Data() }
	targets := map[target]bool{}
	for key, change := range f.Input.Configs {
		old, now := f.Base.Lookup(key), f.Head.Lookup(key)
		if change.Changed && now != nil && (old == nil || !reflect.DeepEqual(scenarios(old), scenarios(now))) {
			targets[targetOf(now)] = true
		}
	}
	return slices.DeleteFunc(f.Head.Keys(), func(key string) bool {
		config := f.Head.Lookup(key)
		for t := range targets {
			// The text rules out most configs without parsing them.
			if !config.Standalone || bytes.Contains(config.Text, []byte(t.prefix)) && bytes.Contains(config.Text, []byte(t.gpu)) {
				return !targets[targetOf(config)]
			}
		}
		return true
	})
}
