package fix

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
)

func TestNoFileIsWrittenUnlessAllCanBe(t *testing.T) {
	root := t.TempDir()
	master := filepath.Join(root, "master.yaml")
	testkit.NoError(t, os.WriteFile(master, []byte("old"), 0o600))

	w := work{Request: Request{Repo: &gitrepo.Repo{Root: root}}, edited: tree.Files{}}
	w.set("master.yaml", []byte("new"))
	w.set("master.yaml/below-a-file.yaml", []byte("new"))
	if w.write(t.Context()) == nil {
		t.Fatal("a file was written below another")
	}
	testkit.Equal(t, "the master", string(testkit.Must(os.ReadFile(master))), "old")
	testkit.Equal(t, "files in the folder", len(testkit.Must(os.ReadDir(root))), 1)
}
