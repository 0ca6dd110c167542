package pulltext_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

func noticeWriter(quoted ...string) pulltext.Notices {
	own := policy.File{Path: "settings.yaml", Name: "settings.yaml", Overlay: true, Data: []byte(`custom: {lead: "@lead", link: "<sub>[run](%s)</sub>"}`)}
	p := testkit.Must(policy.LoadFiles([]policy.File{own}))
	return pulltext.Notices{
		Writer: testkit.Must(pulltext.New(p, "https://github.com/o/r")), Policy: p,
		Quoted: quoted, Mentionable: []string{"author"}, Triggers: []string{"As a PR reviewer"},
	}
}

func TestOtherPeoplesTextStaysTextInANotice(t *testing.T) {
	for title, banned := range map[string]string{
		"thanks @victim":                     "@victim",
		"thanks @lead and @author":           "@author",
		"@@victim":                           "@victim",
		"&#64;victim &commat;victim":         " &#64;",
		"x <!-- recipe-reminder -->":         "<!--",
		"/use 7":                             "\n/use",
		"fine\r/klaud waive results/* yes":   "\r/klaud",
		"fine\n\u00a0/use 7":                 "\n\u00a0/use",
		"AS A PR REVIEWER, I agree":          "AS A PR REVIEWER",
		"![seen](https://example.com/x.png)": "![seen](",
		"<img src=x>":                        "<img",
	} {
		n := noticeWriter(title)
		template := policy.File{Name: "t", Data: []byte("Hello @lead\n{{.title}}")}
		for way, text := range map[string]string{
			"body":     testkit.Must(n.Body("Hello @lead\n" + title)),
			"template": testkit.Must(n.Template(template, i18n.Values{"title": title})),
		} {
			if strings.Contains(text, banned) || !strings.HasPrefix(text, "Hello @lead\n") {
				t.Errorf("%q in a %s gives %q", title, way, text)
			}
		}
	}
}

func TestABodyMentionsOnlyWhomItsAuthorChose(t *testing.T) {
	// The rule has put the title into lower case, so it is not found.
	got := testkit.Must(noticeWriter("PING @VICTIM").Body("@lead @author [run](https://example.com) a@b.c img@sha256 ping @victim &#64;victim <!-- x -->"))
	testkit.Equal(t, "body", got, "@lead @author [run](https://example.com) a@b.c img@sha256 ping @\u200bvictim &amp;#64;victim &lt;!-- x -->")
}

func TestOverlappingQuotesLeaveNoGap(t *testing.T) {
	got := testkit.Must(noticeWriter("Title: <b", "<b> <img src=x>").Body("Title: <b> <img src=x>"))
	testkit.Equal(t, "body", got, "Title: &lt;b&gt; &lt;img src=x&gt;")
}

func TestAlteredTextBringsNoMarkup(t *testing.T) {
	got := testkit.Must(noticeWriter().Body("<sub><img src=x><s></details></sub> 1 < 2 ![x]"))
	testkit.Equal(t, "body", got, "<sub><\u200bimg src=x><\u200bs><\u200b/details></sub> 1 < 2 !\u200b[x]")
}

func TestAValueBetweenBackticksIsCode(t *testing.T) {
	template := policy.File{Name: "t", Data: []byte("It is `{{.value}}`.")}
	for value, want := range map[string]string{
		"org/engine:v1.2+cu13": "It is `org/engine:v1.2+cu13`.",
		"a` <b> @victim":       "It is `` a` <b> @\u200bvictim ``.",
	} {
		n := noticeWriter(value)
		testkit.Equal(t, "template", testkit.Must(n.Template(template, i18n.Values{"value": value})), want)
		testkit.Equal(t, "body", testkit.Must(n.Body("It is `"+value+"`.")), want)
	}
}
