package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/klaud-policy/klaud-policy/engine"
)

// manualPage is what the tests need of one Markdown file.
type manualPage struct {
	anchors, links []string
	// code has each code span, and each line of the code blocks that are not a program's output.
	code []string
}

// readManual returns the READMEs and the pages under docs/, by path.
func readManual(t *testing.T) map[string]manualPage {
	t.Helper()
	pages := map[string]manualPage{}
	for _, pattern := range []string{"../../README*.md", "../../docs/*.md"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("%s matches no file: %v", pattern, err)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = parsePage(source)
		}
	}
	return pages
}

func parsePage(source []byte) manualPage {
	var page manualPage
	// GitHub makes a heading's anchor from these characters alone, and numbers the repeats.
	notInAnchor, repeats := regexp.MustCompile(`[^\pL\pN _-]`), map[string]int{}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			anchor := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(plainText(node, source)), ""), " ", "-")
			if repeats[anchor]++; repeats[anchor] > 1 {
				anchor = fmt.Sprintf("%s-%d", anchor, repeats[anchor]-1)
			}
			page.anchors = append(page.anchors, anchor)
		case *ast.Link:
			page.links = append(page.links, string(node.Destination))
		case *ast.CodeSpan:
			page.code = append(page.code, plainText(node, source))
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			if fenced, ok := node.(*ast.FencedCodeBlock); !ok || string(fenced.Language(source)) != "text" {
				page.code = append(page.code, strings.Split(string(node.Lines().Value(source)), "\n")...)
			}
		}
		return ast.WalkContinue, nil
	})
	return page
}

func plainText(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plainText(child, source))
	}
	return all.String()
}

func TestTheManualsLinksResolve(t *testing.T) {
	pages := readManual(t)
	for path, page := range pages {
		for _, link := range page.links {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, hasAnchor := strings.Cut(link, "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, link)
			} else if hasAnchor && !slices.Contains(pages[target].anchors, anchor) {
				t.Errorf("%s links to %s, which is no heading", path, link)
			}
		}
	}
}

func TestBothREADMEsListEveryPageAndCommand(t *testing.T) {
	pages := readManual(t)
	for _, readme := range []string{"../../README.md", "../../README_zh.md"} {
		for path := range pages {
			if link := strings.TrimPrefix(path, "../../"); path != readme && !slices.Contains(pages[readme].links, link) {
				t.Errorf("%s does not link to %s", readme, link)
			}
		}
		for _, c := range commands() {
			if !slices.Contains(pages[readme].code, c.name) {
				t.Errorf("%s does not list the command %s", readme, c.name)
			}
		}
	}
}

func TestTheManualsCommandsAndFlagsExist(t *testing.T) {
	// A command line ends at a comment or a shell operator. The text may leave out the program's name, as in `check --pr`.
	withProgram := regexp.MustCompile(`(?:^|[ (])klaud-policy ([a-z][^#|;&>)]*)`)
	checked := 0
	for path, page := range readManual(t) {
		for _, code := range page.code {
			if known, _ := checkCommandLine(code); known {
				code = "klaud-policy " + code
			}
			for _, match := range withProgram.FindAllStringSubmatch(code, -1) {
				checked++
				if known, unknownFlags := checkCommandLine(match[1]); !known {
					t.Errorf("%s shows %q, which is no command", path, code)
				} else if len(unknownFlags) > 0 {
					t.Errorf("%s shows %q, and that command lacks %v", path, code, unknownFlags)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("the manual shows no command")
	}
}

// checkCommandLine says whether line starts with a command, and which of its flags that command lacks.
func checkCommandLine(line string) (known bool, unknownFlags []string) {
	for _, c := range commands() {
		rest, found := strings.CutPrefix(line+" ", c.name+" ")
		if !found {
			continue
		}
		flags, _ := c.declareFlags(&engine.Workspace{}, &engine.Output{})
		for word := range strings.FieldsSeq(rest) {
			flag, _, _ := strings.Cut(strings.Trim(word, "[]"), "=")
			if name, isFlag := strings.CutPrefix(flag, "--"); isFlag && name != "help" && flags.Lookup(name) == nil {
				unknownFlags = append(unknownFlags, flag)
			}
		}
		return true, unknownFlags
	}
	return false, nil
}
