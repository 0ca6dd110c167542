package project

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// File is one of the project's text files.
type File struct {
	// Path is from the repository's root.
	Path string
	// Raw is the file as stored; Text is the same as UTF-8 without a byte order mark.
	Raw, Text []byte
	Encoding  textfile.Encoding
	Absent    bool
	// Err says why upstream could not read the file.
	Err *yamldoc.Error
}

// ReadFile reads a file once, given from the repository's root. A failure is recorded in the File,
// and in ReadErr if the file is not to blame.
func (p *Project) ReadFile(path string) File {
	read, _ := p.files.LoadOrStore(path, sync.OnceValue(func() File { return p.readFile(path) }))
	return read.(func() File)()
}

func (p *Project) readFile(path string) File {
	raw, err := p.Tree.Read(path)
	if err != nil {
		return File{Path: path, Absent: errors.Is(err, fs.ErrNotExist), Err: yamldoc.Unreadable(err)}
	}
	file := File{Path: path, Raw: raw}
	if file.Text, file.Encoding, err = textfile.Decode(raw); err != nil {
		file.Err = yamldoc.Unreadable(err)
	} else if file.Encoding == textfile.UTF16 {
		file.Err = &yamldoc.Error{Cause: "utf16", Line: 1, Column: 1}
	}
	return file
}

// Parse parses the whole file as YAML.
func (f File) Parse() (*yamldoc.Document, *yamldoc.Error) {
	if f.Err != nil {
		return nil, f.Err
	}
	return yamldoc.Parse(f.Text)
}
