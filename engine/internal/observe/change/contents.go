package change

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Content is a file that a rule asked for.
type Content struct {
	FileText
	Changed bool         `json:"changed"`
	Added   []AddedLine  `json:"added"`
	Base    *BaseContent `json:"base,omitempty"`
}

// BaseContent is what a changed file was at the merge base.
type BaseContent struct {
	FileText
	Path string `json:"path"`
}

// FileText is a file's text, and what it parses to.
type FileText struct {
	Text  string `json:"text"`
	Data  any    `json:"data,omitempty"`
	Shell *Shell `json:"shell,omitempty"`
}

// contentLimits is the "contents" section of the settings.
type contentLimits struct {
	Files      int `json:"max_files"`
	FileBytes  int `json:"max_file_bytes"`
	TotalBytes int `json:"max_total_bytes"`
}

// contentReader fills Input.Contents.
type contentReader struct {
	*Facts
	readers []policy.Reader
	limits  contentLimits
	// status holds that of each file that the change touches.
	status map[string]string
	moves  *moves
	// size counts the bytes read so far.
	size int
	// skipped holds the files that are named together, by the id of the text that says why.
	skipped map[string][]string
}

func (f *Facts) addContents(readers []policy.Reader) error {
	r := contentReader{Facts: f, readers: readers, status: map[string]string{}, skipped: map[string][]string{}}
	if err := f.Head.Policy.Setting("contents", &r.limits); err != nil {
		return err
	}
	r.moves = &moves{before: f.before, maxBytes: r.limits.FileBytes, byExtension: map[string]*deletedFiles{}}
	var changed []string
	for _, file := range f.Input.Files {
		if r.status[file.Path] = file.Status; file.Status == "deleted" {
			r.moves.deleted = append(r.moves.deleted, file.Path)
		} else {
			changed = append(changed, file.Path)
		}
	}
	unchanged, err := r.unchangedFiles()
	if err != nil {
		return err
	}
	f.Input.Contents = map[string]Content{}
	// Changed files come first, so that the limits leave out others.
	for _, name := range slices.Concat(changed, unchanged) {
		if err := r.add(name); err != nil {
			return err
		}
	}
	for _, text := range slices.Sorted(maps.Keys(r.skipped)) {
		const shown = 5
		names := r.skipped[text]
		r.addUnjudged(report.Problem{}, text, i18n.Values{"count": len(names), "names": names[:min(len(names), shown)]})
	}
	return nil
}

// unchangedFiles lists the untouched files that custom.reads may match. It asks the base, because
// a working tree also holds the files that git ignores.
func (r *contentReader) unchangedFiles() ([]string, error) {
	dirs := map[string]bool{}
	for _, reader := range r.readers {
		for _, glob := range reader.Reads {
			if dir, _ := doublestar.SplitPattern(glob); !strings.HasPrefix(glob, "!") {
				dirs[dir] = true
			}
		}
	}
	var names []string
	for dir := range dirs {
		below, err := r.before.List(dir)
		if err != nil && !errors.Is(err, tree.ErrOutside) {
			return nil, err
		}
		names = append(names, slices.DeleteFunc(below, func(name string) bool { return r.status[name] != "" })...)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (r *contentReader) add(name string) error {
	content := Content{Changed: r.status[name] != "", Added: []AddedLine{}}
	readers := slices.DeleteFunc(slices.Clone(r.readers), func(reader policy.Reader) bool { return !reader.Wants(name, content.Changed) })
	if len(readers) == 0 {
		return nil
	}
	if len(r.Input.Contents) >= r.limits.Files || r.size >= r.limits.TotalBytes {
		r.skipped["contents.too-many"] = append(r.skipped["contents.too-many"], name)
		return nil
	}
	text, err := readText(r.Head.Tree, name, r.limits.FileBytes)
	if reason := unreadableReason(err); reason != "" {
		r.unjudged(name, 1, reason, readers)
		return nil
	} else if errors.Is(err, fs.ErrNotExist) {
		if content.Changed {
			r.unjudged(name, 1, "contents.no-file", readers)
		}
		return nil
	} else if err != nil {
		return err
	}
	r.size += len(text)

	var failure *yamldoc.Error
	content.FileText, failure = parseText(name, text, readers)
	switch {
	case failure != nil && anyMentions(readers, "data"):
		r.unjudged(name, failure.Line, "contents.no-data", readers)
	case content.Shell != nil && content.Shell.Error != nil && anyMentions(readers, "shell") && !anyMentions(readers, "error"):
		r.unjudged(name, content.Shell.Error.Line, "contents.no-shell", readers)
	}
	if content.Changed {
		err = r.compare(name, &content, readers)
	}
	r.Input.Contents[name] = content
	return err
}

// compare fills in what a changed file adds to its earlier version, which may have had another path.
func (r *contentReader) compare(name string, content *Content, readers []policy.Reader) (err error) {
	origin, old := name, ""
	if r.status[name] == "added" {
		origin, old, err = r.moves.origin(name, content.Text)
	} else if old, err = readText(r.before, name, textfile.MaxSize); hasNoText(err) {
		origin, err = "", nil
	}
	content.Added = addedLines(old, content.Text)
	if origin != "" && anyMentions(readers, "base") {
		parsed, _ := parseText(origin, old, readers)
		content.Base = &BaseContent{FileText: parsed, Path: origin}
	}
	return err
}

// unjudged names a file that its readers cannot judge, unless a problem already says what is wrong with it.
func (r *contentReader) unjudged(name string, line int, reason string, readers []policy.Reader) {
	if r.status[name] == "" {
		r.skipped["contents.unchanged"] = append(r.skipped["contents.unchanged"], name)
		return
	}
	if slices.ContainsFunc(r.Input.Problems, func(problem report.Problem) bool {
		return problem.File == name && (problem.Rule == "check/unjudged" || strings.HasSuffix(problem.Rule, "/syntax"))
	}) {
		return
	}
	var rules []string
	for _, reader := range readers {
		rules = append(rules, reader.Name)
	}
	r.addUnjudged(report.Problem{File: name, Line: max(line, 1), Column: 1}, reason, i18n.Values{"rules": rules, "limit": r.limits.FileBytes})
}

func (f *Facts) addUnjudged(problem report.Problem, text string, values i18n.Values) {
	problem.Rule, problem.Advisory, problem.Configs = "check/unjudged", true, []string{}
	problem.Message, problem.Help = f.Head.Policy.Text(text, values), f.Head.Policy.Text(text+".help", values)
	f.Input.Problems = append(f.Input.Problems, problem)
}

func anyMentions(readers []policy.Reader, part string) bool {
	return slices.ContainsFunc(readers, func(reader policy.Reader) bool { return reader.Mentions(part) })
}

var errBinary = errors.New("the file is binary")

// readText reads a file as text. A stray byte, such as Latin-1 in a comment, must not hide the rest of it.
func readText(t tree.Tree, name string, maxBytes int) (string, error) {
	raw, err := t.Read(name)
	if err != nil {
		return "", err
	}
	if len(raw) > maxBytes {
		return "", textfile.ErrTooLarge
	}
	text, _, err := textfile.Decode(raw)
	if err != nil {
		text = bytes.ToValidUTF8(bytes.TrimPrefix(raw, []byte("\ufeff")), []byte("\ufffd"))
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return "", errBinary
	}
	return string(text), nil
}

// unreadableReason returns the id of the text for an error of readText that is the file's own fault.
func unreadableReason(err error) string {
	switch {
	case errors.Is(err, errBinary):
		return "contents.binary"
	case errors.Is(err, textfile.ErrTooLarge):
		return "contents.too-large"
	case errors.Is(err, tree.ErrOutside):
		return "contents.outside"
	}
	return ""
}

func hasNoText(err error) bool { return unreadableReason(err) != "" || errors.Is(err, fs.ErrNotExist) }

func parseText(name, text string, readers []policy.Reader) (FileText, *yamldoc.Error) {
	given := func(part string) bool {
		return slices.ContainsFunc(readers, func(reader policy.Reader) bool { return reader.Gets(part) })
	}
	parsed, extension := FileText{Text: text}, strings.ToLower(path.Ext(name))
	parse := map[string]func([]byte) (*yamldoc.Document, *yamldoc.Error){
		".json": yamldoc.ParseEither, ".yaml": yamldoc.Parse, ".yml": yamldoc.Parse,
	}[extension]
	if parse == nil && given("shell") && isShell(extension, text) {
		parsed.Shell = parseShell(text)
	}
	if parse == nil || !given("data") {
		return parsed, nil
	}
	document, failure := parse([]byte(text))
	if failure == nil {
		parsed.Data = document.Root.Data()
	}
	return parsed, failure
}
