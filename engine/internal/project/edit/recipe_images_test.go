package edit

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

func TestASharedRecipeFollowsOnlyIfEveryConfigHasTheImage(t *testing.T) {
	edit := func(others string) (tree.Files, error) {
		return RecipeImages(open(t, map[string]string{
			masterPath: multiNode("a", "host#org/engine:2", "r.yaml") + multiNode("b", others, "r.yaml"),
			recipePath: "model: {container: 'host/org/engine:1'}\nfrontend: {container_image: org/router:1}\n",
		}), "a", "host#org/engine:1")
	}
	want := tree.Files{recipePath: []byte("model: {container: 'host/org/engine:2'}\nfrontend: {container_image: org/router:1}\n")}
	testkit.Equal(t, "files", testkit.Must(edit("host/org/engine:2")), want)

	files, err := edit("host#org/engine:1")
	if err == nil || len(files) > 0 {
		t.Fatalf("it changed %d files that b still needs", len(files))
	}
	testkit.Contains(t, err.Error(), "b shares this image")
}
