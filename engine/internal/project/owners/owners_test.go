package owners_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/owners"
)

func TestOwners(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"no file":               {nil, ""},
		"the last line wins":    {map[string]string{"CODEOWNERS": "* @org/core\r\nconfigs/ @one @org/team a@example.com @ONE # why\r\n"}, "@one @org/team a@example.com"},
		"a line with no owner":  {map[string]string{"CODEOWNERS": "* @org/core\n*.yaml\n"}, ""},
		"bad lines are skipped": {map[string]string{"CODEOWNERS": "\ufeff* @one\n*.yaml nobody\n!configs/ @two\n*.[y]aml @three\n"}, "@one"},
		"case matters":          {map[string]string{"CODEOWNERS": "* @one\nConfigs/ @two"}, "@one"},
		".github comes first":   {map[string]string{".github/CODEOWNERS": "", "CODEOWNERS": "* @two"}, ""},
		"then the root":         {map[string]string{"CODEOWNERS": "* @two", "docs/CODEOWNERS": "* @three"}, "@two"},
		"then docs":             {map[string]string{"docs/CODEOWNERS": "* @three"}, "@three"},
	} {
		files := tree.Files{}
		for path, text := range c.files {
			files[path] = []byte(text)
		}
		got := testkit.Must(testkit.Must(owners.Read(files)).Of("project/configs/amd-master.yaml"))
		testkit.Equal(t, name, strings.Join(got, " "), c.want)
	}
}
