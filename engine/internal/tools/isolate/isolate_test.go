package isolate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	Serve("test", behave)
	os.Exit(m.Run())
}

// behave does what its input names.
func behave(_ context.Context, input io.Reader, output io.Writer) error {
	order, err := io.ReadAll(input)
	if err != nil {
		return err
	}
	fmt.Fprintln(output, "began")
	switch string(order) {
	case "environment":
		fmt.Fprint(output, strings.Join(os.Environ(), "\n"))
	case "hang":
		time.Sleep(time.Hour)
	case "grow":
		for held := [][]byte{}; ; {
			held = append(held, slices.Repeat([]byte{1}, 1<<20))
		}
	case "gulp":
		runtime.KeepAlive(slices.Repeat([]byte{1}, 2<<30))
	case "chatter":
		for {
			fmt.Fprintln(output, "more")
		}
	case "fail":
		return errors.New("no luck")
	case "panic":
		panic("a bug")
	}
	return nil
}

var roomy = Limits{Time: time.Minute, Memory: 128 << 20, Output: 1 << 16}

func TestChildInheritsNoEnvironment(t *testing.T) {
	t.Setenv("GITHUB_TOKEN", "not-for-the-child")
	output, err := Run(t.Context(), "test", []byte("environment"), roomy)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, variable := range strings.Split(string(output), "\n")[1:] {
		name, value, _ := strings.Cut(variable, "=")
		names = append(names, name)
		if _, err := os.Stat(value); name == "HOME" && err == nil {
			t.Errorf("the child's directory %s is still there", value)
		}
	}
	if want := []string{"HOME", "TMPDIR", "GIT_CONFIG_NOSYSTEM", "PATH"}; !slices.Equal(names, want) {
		t.Errorf("the child has the variables %v, want %v", names, want)
	}
}

func TestLimitsEndTheChildAndKeepItsOutput(t *testing.T) {
	for order, want := range map[string]error{"hang": ErrTime, "grow": ErrMemory, "gulp": ErrMemory, "chatter": ErrOutput} {
		t.Run(order, func(t *testing.T) {
			limits := roomy
			if order == "hang" {
				limits.Time = 2 * time.Second
			}
			output, err := Run(t.Context(), "test", []byte(order), limits)
			if !errors.Is(err, want) || !strings.HasPrefix(string(output), "began\n") || int64(len(output)) > limits.Output {
				t.Errorf("got %d bytes and %v, want %v", len(output), err, want)
			}
		})
	}
}

func TestAFailureIsNoLimit(t *testing.T) {
	for order, want := range map[string]string{"fail": "no luck", "panic": "a bug"} {
		_, err := Run(t.Context(), "test", []byte(order), roomy)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrMemory) || errors.Is(err, ErrTime) {
			t.Errorf("%s: got %v, want a failure that says %q", order, err, want)
		}
	}
}

func TestAnotherExecutableIsNotTakenForTheChild(t *testing.T) {
	other, err := exec.LookPath("git")
	if err != nil {
		t.Fatal(err)
	}
	for executable, want := range map[string]string{other: "did not start as one", t.TempDir(): "starting the child process"} {
		if _, err := run(t.Context(), executable, "test", nil, roomy); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", executable, err, want)
		}
	}
}

func TestCancellingEndsTheChild(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if _, err := Run(ctx, "test", []byte("hang"), roomy); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}
