package record_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

func TestAPackedRecordCountsOnlyAfterTheFirstRecord(t *testing.T) {
	comment := testkit.Must(record.Encode("first", 1)) + "Text.\n"
	line := testkit.Must(record.EncodePacked("kept", "-->"))
	whole := record.WithPacked(comment, line, 1000)
	for name, c := range map[string]struct{ body, want string }{
		"in its place":     {whole, "-->"},
		"saved with CRLF":  {strings.ReplaceAll(whole, "\n", "\r\n"), "-->"},
		"quoted from logs": {comment + line + "\n", ""},
		"damaged":          {strings.Replace(whole, line[30:40], "", 1), ""},
		"too long to add":  {record.WithPacked(comment, line, len(comment)+10), ""},
	} {
		got, _ := record.DecodePacked[string]("kept", c.body)
		testkit.Equal(t, name, got, c.want)
		testkit.Equal(t, name+": marker", record.Marker(c.body), "klaud-policy:first")
	}
}
