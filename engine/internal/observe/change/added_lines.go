package change

import (
	"fmt"
	"path"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// AddedLine is a line that the change adds to a file.
type AddedLine struct {
	Line  int    `json:"line"`
	Text  string `json:"text"`
	Moved bool   `json:"moved"`
}

// withPlainEndings ends every line with a line feed alone, so that a change of line endings adds no line.
func withPlainEndings(text string) []byte {
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return []byte(strings.ReplaceAll(text, "\r\n", "\n"))
}

func addedLines(before, after string) []AddedLine {
	added, number := []AddedLine{}, 0
	// The diff anchors on unique lines, so it replaces all that lies between two of them. What one
	// such block both removes and adds has stayed.
	inBlock, removed := map[string]int{}, map[string]int{}
	for line := range strings.Lines(string(diff.Diff("a", withPlainEndings(before), "b", withPlainEndings(after)))) {
		switch mark, text := line[0], line[1:len(line)-1]; {
		case mark == '@':
			_, _ = fmt.Sscanf(line[strings.IndexByte(line, '+'):], "+%d", &number) // A hunk's header always has it.
			number = max(number, 1)
			inBlock = map[string]int{}
		case number == 0: // The names of the files.
		case mark == '-':
			inBlock[text]++
			removed[strings.TrimSpace(text)]++
		case mark == ' ':
			inBlock = map[string]int{}
			number++
		case inBlock[text] > 0:
			inBlock[text]--
			removed[strings.TrimSpace(text)]--
			number++
		default:
			added = append(added, AddedLine{Line: number, Text: text})
			number++
		}
	}
	for i, line := range added {
		text := strings.TrimSpace(line.Text)
		added[i].Moved = removed[text] > 0
		removed[text]--
	}
	return added
}

// moves finds the deleted file that an added one was before.
type moves struct {
	before   tree.Tree
	deleted  []string
	maxBytes int
	// byExtension holds the deleted files, which are read when an added file of their kind first asks.
	byExtension map[string]*deletedFiles
}

type deletedFiles struct {
	paths, texts []string
	// sizes holds the bytes of each file's distinct lines, and having the files that have a line.
	sizes  []int
	having map[string][]int
	exact  map[string]int
}

// origin returns the deleted file with the same extension that is most like a text, or "" if
// none shares half of its lines by size, which is also git's measure.
func (m *moves) origin(name, text string) (origin, old string, err error) {
	files, err := m.withExtension(path.Ext(name))
	if err != nil {
		return "", "", err
	}
	if i, ok := files.exact[text]; ok {
		return files.paths[i], text, nil
	}
	lines, size := distinctLines(text)
	shared := make([]int, len(files.paths))
	for line := range lines {
		for _, i := range files.having[line] {
			shared[i] += len(line)
		}
	}
	best := 0.5
	for i := range shared {
		if share := float64(shared[i]) / float64(max(size, files.sizes[i], 1)); share > best || share == best && origin == "" {
			best, origin, old = share, files.paths[i], files.texts[i]
		}
	}
	return origin, old, nil
}

func (m *moves) withExtension(extension string) (*deletedFiles, error) {
	if files := m.byExtension[extension]; files != nil {
		return files, nil
	}
	files := &deletedFiles{having: map[string][]int{}, exact: map[string]int{}}
	for _, name := range m.deleted {
		if path.Ext(name) != extension {
			continue
		}
		text, err := readText(m.before, name, m.maxBytes)
		if hasNoText(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		lines, size := distinctLines(text)
		for line := range lines {
			files.having[line] = append(files.having[line], len(files.paths))
		}
		files.exact[text] = len(files.paths)
		files.paths, files.texts, files.sizes = append(files.paths, name), append(files.texts, text), append(files.sizes, size)
	}
	m.byExtension[extension] = files
	return files, nil
}

func distinctLines(text string) (lines map[string]bool, size int) {
	lines = map[string]bool{}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !lines[line] {
			lines[line], size = true, size+len(line)
		}
	}
	return lines, size
}
