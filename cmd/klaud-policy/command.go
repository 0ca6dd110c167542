package main

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// command is one subcommand.
type command struct {
	// name may be two words, as "policy test" is.
	name string
	// args shows the arguments in the usage line: "LOG", "[ID]", "KEY...".
	args             string
	minArgs, maxArgs int
	summary          string
	// details follow the summary in the command's own help.
	details string
	example string
	// formats are the values of --format; by default text and json.
	formats []string
	// setup declares the command's own flags, and returns what runs once they are parsed.
	setup func(flags *pflag.FlagSet) action
}

// action runs a command. A result that comes with an error is still written.
type action func(ctx context.Context, workspace engine.Workspace, args []string) (engine.Result, error)

// anyNumber is the maxArgs of a command that takes a list.
const anyNumber = -1

var reportFormats = []string{"text", "json", "github", "markdown", "sarif"}

func dispatch(ctx context.Context, args []string, stdout, stderr io.Writer) (failed bool, err error) {
	if len(args) > 0 && args[0] == completeCommand {
		return false, complete(stdout, args[1:])
	}
	if len(args) > 1 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	for _, c := range commands() {
		if words := strings.Fields(c.name); len(args) >= len(words) && slices.Equal(args[:len(words)], words) {
			return c.run(ctx, args[len(words):], stdout, stderr)
		}
	}
	return false, withoutCommand(args, stdout, stderr)
}

func (c command) outputFormats() []string {
	if c.formats == nil {
		return []string{"text", "json"}
	}
	return c.formats
}

func languages() []string { return []string{"en", "zh"} }

// declareFlags declares the command's own flags, and those that every command has.
func (c command) declareFlags(workspace *engine.Workspace, output *engine.Output) (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	act := c.setup(flags)
	flags.StringVar(&workspace.Repo, "repo", "", "the repository's `DIR` (default: the current one)")
	flags.StringVar(&workspace.Policy, "policy", "", "use the overlay in `DIR` instead of the repository's .klaud-policy")
	flags.StringVar(&output.Format, "format", "text", "output `FORMAT`: "+strings.Join(c.outputFormats(), ", "))
	flags.StringVar(&output.Lang, "lang", "en", "`LANGUAGE` of messages: en, zh")
	return flags, act
}

func (c command) run(ctx context.Context, args []string, stdout, stderr io.Writer) (failed bool, err error) {
	workspace := engine.Workspace{Progress: stderr}
	output := engine.Output{Color: wantsColor(stdout)}
	flags, act := c.declareFlags(&workspace, &output)
	if err := flags.Parse(args); errors.Is(err, pflag.ErrHelp) {
		return false, c.writeHelp(stdout, flags)
	} else if err != nil {
		return false, c.misuse(err.Error() + flagHint(err, flags))
	}
	if err := c.checkArguments(flags.Args(), output); err != nil {
		return false, err
	}
	result, err := act(ctx, workspace, flags.Args())
	if result == nil {
		return false, err
	}
	return result.Failed(), errors.Join(err, result.Write(stdout, output))
}

func (c command) checkArguments(args []string, output engine.Output) error {
	formats := c.outputFormats()
	switch {
	case len(args) < c.minArgs:
		return c.misuse(c.name + " needs " + c.args)
	case c.maxArgs != anyNumber && len(args) > c.maxArgs:
		return c.misuse("unexpected argument " + args[c.maxArgs])
	case !slices.Contains(formats, output.Format):
		return c.misuse("--format takes " + strings.Join(formats, ", ") + suggest.Hint(output.Format, formats))
	case !slices.Contains(languages(), output.Lang):
		return c.misuse("--lang takes " + strings.Join(languages(), ", "))
	}
	return nil
}

func (c command) misuse(what string) error {
	return usagef("%s\nsee klaud-policy %s --help", what, c.name)
}

func flagHint(err error, flags *pflag.FlagSet) string {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return ""
	}
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	if shorthands := unknown.GetSpecifiedShortnames(); shorthands != "" {
		return suggest.Hint("--"+shorthands, names)
	}
	return suggest.Hint("--"+unknown.GetSpecifiedName(), names)
}

func wantsColor(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// orNil keeps a failed command's empty report from being written.
func orNil(report engine.Report, err error) (engine.Result, error) {
	if err != nil {
		return nil, err
	}
	return report, nil
}
