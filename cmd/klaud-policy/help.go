package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// withoutCommand handles arguments that name no command: help, the version, or a mistake.
func withoutCommand(args []string, stdout, stderr io.Writer) error {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	if len(args) > 0 && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, args[0]+" ") }) {
		if len(args) > 1 && !strings.HasPrefix(args[1], "-") {
			args = []string{args[0] + " " + args[1]}
		} else {
			args = args[1:]
		}
	}
	switch {
	case len(args) == 0:
		_ = writeOverview(stderr) // The usage error below is the one to report.
		return usagef("no command given")
	case args[0] == "help" || args[0] == "--help" || args[0] == "-h":
		return writeOverview(stdout)
	case args[0] == "--version" || args[0] == "version":
		_, err := fmt.Fprintln(stdout, "klaud-policy", version())
		return err
	}
	return usagef("unknown command %q%s\nsee klaud-policy --help", args[0], suggest.Hint(args[0], append(names, "--help", "--version")))
}

func writeOverview(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprint(table, "klaud-policy checks InferenceX pull requests and drives image bumps by policy.\n\n",
		"Usage: klaud-policy COMMAND [flags]\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(table, "  %s\t%s\n", c.name, c.summary)
	}
	fmt.Fprint(table, "\nExit status: 0 done or passed, 1 an error finding, 2 wrong usage, 3 could not evaluate.\n\n",
		"Example:\n  klaud-policy check --help\n")
	return table.Flush()
}

func (c command) writeHelp(w io.Writer, flags *pflag.FlagSet) error {
	about := strings.TrimSpace(c.summary + ".\n\n" + strings.TrimSpace(c.details))
	example := strings.ReplaceAll(strings.TrimSpace(c.example), "\n", "\n  ")
	_, err := fmt.Fprintf(w, "%s\n\nUsage: klaud-policy %s [flags]\n\nFlags:\n%s\nExample:\n  %s\n",
		about, strings.TrimSpace(c.name+" "+c.args), flags.FlagUsages(), example)
	return err
}
