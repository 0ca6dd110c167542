package isolate

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"syscall"
	"time"
)

// Serve returns at once, unless this process is a child that Run started under name. Then it
// does the work and exits. Call it from an init function.
func Serve(name string, work func(ctx context.Context, input io.Reader, output io.Writer) error) {
	if len(os.Args) != 3 || os.Args[0] != namePrefix+name {
		return
	}
	err := applyLimits(os.Args[1], os.Args[2])
	if err == nil {
		_, err = io.WriteString(os.Stdout, greeting)
	}
	if err == nil {
		err = work(context.Background(), os.Stdin, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitFailed)
	}
	syscall.Exit(0) // Unlike os.Exit(0), this is allowed in a test binary.
}

func applyLimits(memoryText, timeText string) error {
	memory, err := strconv.ParseUint(memoryText, 10, 62)
	if err != nil {
		return err
	}
	duration, err := time.ParseDuration(timeText)
	if err != nil {
		return err
	}
	// The parent enforces the time limit. This only ends a child whose parent was killed.
	time.AfterFunc(duration+startTime, func() { os.Exit(exitFailed) })

	// Collecting early keeps garbage from counting against the limit.
	debug.SetMemoryLimit(int64(memory / 4 * 3))
	go watchMemory(memory)
	// The system stops a single allocation that outruns the watch. It also counts memory that is
	// mapped and unused, hence the margin. Where it cannot set this limit, the watch remains.
	ceiling := 2*memory + 1<<30
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: ceiling, Max: ceiling})
	return nil
}

func watchMemory(limit uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(10 * time.Millisecond) {
		if metrics.Read(samples); samples[0].Value.Uint64()-samples[1].Value.Uint64() > limit {
			os.Exit(exitMemory)
		}
	}
}
