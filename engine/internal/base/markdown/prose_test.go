package markdown

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestProse(t *testing.T) {
	text, label := func(s string) Line { return Line{"text", s} }, func(s string) Line { return Line{"label", s} }
	for markdown, want := range map[string][]Line{
		"## Why\r\n\r\nIt **is** [faster](http://a.b/中文).\r\n":              {label("Why"), text("It is faster.")},
		"a <!-- 注释\n注释 --> b\n\n<!-- 未闭合\n\n注释":                             {text("a b")},
		"run `命令` now\n\n```\n代码\n```\n\n    缩进\n\n<pre>代码</pre>":           {text("run now")},
		"<details><summary>中文</summary>紧贴的内容<br>下一行</details>":              {label("中文"), text("紧贴的内容"), text("下一行")},
		"see https://a.b/路径，然后 ![图片](x.png)":                                {text("see ，然后")},
		"| a |\n| - |\n| b |\n\n- one\n- &#20013;&#25991;\n\n[名]: http://a": {label("a"), label("b"), text("one"), text("中文")},
		"": {},
	} {
		testkit.Equal(t, markdown, Prose(markdown), want)
	}
}
