package gitrepo

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"strconv"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

type object struct {
	id, kind string
	data     []byte
}

// objectReader keeps one "git cat-file --batch" running, so a read costs no process.
// Names travel on its input, where none can be taken for an option.
type objectReader struct {
	mutex   sync.Mutex
	cmd     *exec.Cmd
	names   io.WriteCloser
	answers *bufio.Reader
}

func (r *Repo) object(name string) (object, error) {
	if strings.ContainsAny(name, "\r\n\x00") {
		return object{}, fs.ErrNotExist
	}
	o := &r.objects
	o.mutex.Lock()
	defer o.mutex.Unlock()

	if o.cmd == nil {
		if err := o.start(r.command(context.Background(), "cat-file", "--batch")); err != nil {
			return object{}, fmt.Errorf("git cat-file: %w", err)
		}
	}
	found, err := o.ask(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		o.stop()
	}
	return found, err
}

func (o *objectReader) start(cmd *exec.Cmd) error {
	names, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	o.cmd, o.names, o.answers = cmd, names, bufio.NewReader(answers)
	return nil
}

func (o *objectReader) ask(name string) (object, error) {
	if _, err := io.WriteString(o.names, name+"\n"); err != nil {
		return object{}, fmt.Errorf("git cat-file: %w", err)
	}
	header, err := o.answers.ReadString('\n')
	if err != nil {
		return object{}, fmt.Errorf("git cat-file ended early: %w", err)
	}
	words := strings.Fields(header)
	size, err := strconv.Atoi(words[len(words)-1])
	if err != nil { // "NAME missing" or "NAME ambiguous"
		return object{}, fs.ErrNotExist
	}
	if size > textfile.MaxSize {
		return object{}, textfile.ErrTooLarge
	}
	data := make([]byte, size+1)
	if _, err := io.ReadFull(o.answers, data); err != nil {
		return object{}, fmt.Errorf("git cat-file ended early: %w", err)
	}
	return object{id: words[0], kind: words[1], data: data[:size:size]}, nil
}

func (o *objectReader) close() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.stop()
}

func (o *objectReader) stop() {
	if o.cmd != nil {
		// The process only reads, so how it ends does not matter.
		_ = o.cmd.Process.Kill()
		_ = o.cmd.Wait()
		o.cmd = nil
	}
}
