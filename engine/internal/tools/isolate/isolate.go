// Package isolate runs a function in a child process that inherits no environment, and is capped in
// time, memory and output.
//
// The child is the running executable, started under another name. A package makes its function
// available by calling Serve from init, so any Go program that imports the package can be the
// child, and no second binary is needed. The program's main never runs there.
package isolate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Limits bound a child.
type Limits struct {
	Time time.Duration
	// Memory and Output are in bytes.
	Memory, Output int64
}

// The errors of a child that started and then reached a limit.
var (
	ErrTime   = errors.New("the child process ran out of time")
	ErrMemory = errors.New("the child process ran out of memory")
	ErrOutput = errors.New("the child process wrote too much")
)

const (
	namePrefix = "klaud-policy:"
	// greeting shows that the executable is the child that we mean, before it is given any input.
	greeting = "klaud-policy child 1\n"
	// startTime is how long a child may take to greet. Its own time starts then.
	startTime = time.Minute
	// The child's own exit statuses.
	exitFailed, exitMemory = 70, 71
	keptErrorBytes         = 2000
)

// runtimeOutOfMemory matches what a Go program prints when the system refuses it memory.
var runtimeOutOfMemory = regexp.MustCompile(`(?m)^(runtime|fatal error): .*(out of memory|cannot allocate|stack overflow)|Sanitizer failed to allocate`)

// Run starts the function that Serve was given under name. Even with an error, it returns what was written.
func Run(ctx context.Context, name string, input []byte, limits Limits) ([]byte, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("finding the executable of the child process: %w", err)
	}
	return run(ctx, executable, name, input, limits)
}

func run(ctx context.Context, executable, name string, input []byte, limits Limits) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "klaud-policy-")
	if err != nil {
		return nil, fmt.Errorf("starting the child process: %w", err)
	}
	defer func() { _ = os.RemoveAll(scratch) }() // It is only a temporary directory.

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stderr := &head{}
	cmd := command(ctx, executable, scratch)
	cmd.Args = []string{namePrefix + name, strconv.FormatInt(limits.Memory, 10), limits.Time.String()}
	cmd.Stderr = stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, fmt.Errorf("starting the child process: %w", err)
	}
	output := exchange(stdin, stdout, input, limits, stop)
	err = cmd.Wait()
	switch {
	case ctx.Err() != nil:
		return output, fmt.Errorf("%w%s", context.Cause(ctx), stderr.words())
	case err == nil:
		return output, nil
	case cmd.ProcessState.ExitCode() == exitMemory, runtimeOutOfMemory.Match(stderr.kept):
		return output, ErrMemory
	}
	return output, fmt.Errorf("the child process failed (%w)%s", err, stderr.words())
}

func command(ctx context.Context, executable, scratch string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, executable)
	cmd.Dir = scratch
	cmd.Env = []string{"HOME=" + scratch, "TMPDIR=" + scratch, "GIT_CONFIG_NOSYSTEM=1"}
	if git, err := exec.LookPath("git"); err == nil { // Scenarios need it.
		cmd.Env = append(cmd.Env, "PATH="+filepath.Dir(git))
	}
	// A group of its own lets one signal end the child and whatever it started.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.WaitDelay = time.Second
	return cmd
}

// exchange waits for the greeting, sends the input and reads the output. It calls stop at a limit.
func exchange(stdin io.WriteCloser, stdout io.Reader, input []byte, limits Limits, stop context.CancelCauseFunc) []byte {
	errNoChild := errors.New("the child process did not start as one; the engine must be linked into a Go executable")
	starting := time.AfterFunc(startTime, func() { stop(errNoChild) })
	first, _ := io.ReadAll(io.LimitReader(stdout, int64(len(greeting))))
	if starting.Stop(); string(first) != greeting {
		stop(errNoChild)
		return nil
	}
	defer time.AfterFunc(limits.Time, func() { stop(ErrTime) }).Stop()
	go func() {
		// A child that stops reading has ended, and its exit status says why.
		_, _ = stdin.Write(input)
		_ = stdin.Close()
	}()
	output, _ := io.ReadAll(io.LimitReader(stdout, limits.Output+1))
	if int64(len(output)) > limits.Output {
		stop(ErrOutput)
		return output[:limits.Output]
	}
	return output
}

// head keeps the start of what is written to it.
type head struct{ kept []byte }

func (h *head) Write(data []byte) (int, error) {
	h.kept = append(h.kept, data[:min(len(data), keptErrorBytes-len(h.kept))]...)
	return len(data), nil
}

func (h *head) words() string {
	if text := bytes.TrimSpace(h.kept); len(text) > 0 {
		return ": " + strings.ToValidUTF8(string(text), "")
	}
	return ""
}
