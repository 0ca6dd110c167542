package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// ClassifyOptions are the options of Classify.
type ClassifyOptions struct {
	Workspace
	// Log is the job log's file, or "-" for Stdin. Like the artifacts, it may be gzip, zip or tar.
	Log   string
	Stdin io.Reader
	// Passed are logs of jobs that passed. What they also hold is no cause.
	Passed []string
	// ServerLogs and JobEvents are artifacts, read unless the job log gives a conclusive answer.
	ServerLogs []string
	JobEvents  string
	// JobID picks the job in JobEvents. It may be 0 if only one job failed.
	JobID int64
	// JobRunner picks the job by its runner's name, among events that have no job id.
	JobRunner string
}

// Classify finds the first real cause of a failed job. No class makes the result a failure.
func Classify(ctx context.Context, options ClassifyOptions) (Result, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	p, err := options.localPolicy()
	if err != nil {
		return nil, err
	}
	// Compiles the Rego on another core meanwhile. Consult meets any error again.
	go classify.Pick(ctx, p, nil) //nolint:errcheck

	signatures, err := classify.Load(p)
	if err != nil {
		return nil, err
	}
	var warnings []i18n.Text
	warning := func(name string) func() {
		return func() { warnings = append(warnings, p.Text("classify.no-text", i18n.Values{"file": name})) }
	}
	for _, name := range options.Passed {
		signatures, err = readLog(name, options.Stdin, func(r io.Reader) (*classify.Signatures, error) {
			return signatures.OnNoText(warning(name)).WithPassed(ctx, r)
		})
		if err != nil {
			return nil, err
		}
	}
	log, err := readLog(options.Log, options.Stdin, func(r io.Reader) ([]classify.Match, error) {
		return signatures.OnNoText(warning(options.Log)).Scan(ctx, classify.JobLog, options.Log, r)
	})
	if err != nil {
		return nil, err
	}
	cause, _, err := classify.Consult(ctx, p, log, func() ([]classify.Match, error) { return options.scanArtifacts(ctx, signatures) })
	if err != nil {
		return nil, err
	}
	answer := result{value: cause, text: func(w io.Writer, style render.Style) error { return writeCause(w, cause, p, style) }}
	return warned{answer, warnings, options.progress()}, nil
}

// warned is a result with warnings, which wait for Write because only it knows the language.
type warned struct {
	Result
	warnings []i18n.Text
	progress io.Writer
}

func (r warned) Write(w io.Writer, output Output) error {
	for _, warning := range r.warnings {
		fmt.Fprintln(r.progress, inert.Terminal(warning.In(i18n.Lang(output.Lang))))
	}
	return r.Result.Write(w, output)
}

// validate also covers artifacts that may never be read, so that a typo in a path always shows.
func (o ClassifyOptions) validate() error {
	files := slices.Concat([]string{o.Log}, o.Passed, o.ServerLogs)
	switch {
	case o.JobEvents != "":
		files = append(files, o.JobEvents)
	case o.JobID != 0:
		return usagef("--job-id needs --job-events")
	case o.JobRunner != "":
		return usagef("--job-runner needs --job-events")
	}
	stdinFree := o.Stdin != nil
	for _, name := range files {
		if name == "-" {
			if !stdinFree {
				return usagef("only one file can come from standard input")
			}
			stdinFree = false
		} else if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			return usagef("%s: no such file", name)
		} else if err == nil && info.IsDir() {
			return usagef("%s is a directory; give a log, or an archive of logs", name)
		}
	}
	return nil
}

func (o ClassifyOptions) scanArtifacts(ctx context.Context, signatures *classify.Signatures) ([]classify.Match, error) {
	var all []classify.Match
	for _, name := range o.ServerLogs {
		matches, err := readLog(name, o.Stdin, func(r io.Reader) ([]classify.Match, error) {
			return signatures.Scan(ctx, classify.ServerLog, name, r)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, matches...)
	}
	if o.JobEvents == "" {
		return all, nil
	}
	matches, err := readLog(o.JobEvents, o.Stdin, func(r io.Reader) ([]classify.Match, error) {
		return signatures.ScanJobEvents(ctx, o.JobEvents, r, classify.Job{ID: o.JobID, Runner: o.JobRunner})
	})
	return append(all, matches...), err
}

// readLog gives read the named file, or input for "-".
func readLog[T any](name string, input io.Reader, read func(io.Reader) (T, error)) (value T, err error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return value, err
		}
		defer file.Close()
		input = file
	}
	if value, err = read(input); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return value, err
}

func writeCause(w io.Writer, cause classify.Cause, p *policy.Policy, style render.Style) error {
	meaning := p.Text("classify."+cause.Class, nil).In(style.Lang)
	_, err := fmt.Fprintf(w, "%s: %s\n", style.Paint(render.Bold, inert.Terminal(cause.Class)), inert.Terminal(meaning))
	if err != nil || cause.Line == 0 {
		return err
	}
	_, err = fmt.Fprintln(w, inert.Terminal(fmt.Sprintf("%s:%d: %s [%s]", cause.File, cause.Line, cause.Excerpt, cause.Signature)))
	if err == nil && !cause.Confident && cause.Class != "unknown" {
		_, err = fmt.Fprintln(w, inert.Terminal(p.Text("classify.not-confident", nil).In(style.Lang)))
	}
	return err
}
