package main

import (
	"context"
	"embed"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// completeCommand is the hidden command that the scripts call, so that they never go out of date.
const completeCommand = "__complete"

//go:embed completion
var completionScripts embed.FS

func shells() []string { return []string{"bash", "fish", "zsh"} }

func completionCommand() command {
	return command{
		name: "completion", args: "SHELL", minArgs: 1, maxArgs: 1,
		summary: "Print the script that completes commands and flags in bash, fish or zsh",
		example: "eval \"$(klaud-policy completion bash)\"   # in ~/.bashrc\n" +
			"eval \"$(klaud-policy completion zsh)\"    # in ~/.zshrc, after compinit\n" +
			"klaud-policy completion fish | source    # in ~/.config/fish/config.fish",
		formats: []string{"text"},
		setup: func(*pflag.FlagSet) action {
			return func(_ context.Context, _ engine.Workspace, args []string) (engine.Result, error) {
				if !slices.Contains(shells(), args[0]) {
					return nil, usagef("completion takes %s%s", strings.Join(shells(), ", "), suggest.Hint(args[0], shells()))
				}
				text, err := completionScripts.ReadFile("completion/klaud-policy." + args[0])
				return script(text), err
			}
		},
	}
}

type script []byte

func (script) Failed() bool { return false }

func (s script) Write(w io.Writer, _ engine.Output) error {
	_, err := w.Write(s)
	return err
}

// complete writes what the last of some arguments may become, one to a line and with a description
// after a tab. If it writes nothing, the shell offers files.
func complete(w io.Writer, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var out strings.Builder
	before, word := args[:len(args)-1], args[len(args)-1]
	for _, choice := range choicesAfter(before, word) {
		if strings.HasPrefix(choice, word) {
			out.WriteString(choice + "\n")
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func choicesAfter(before []string, word string) []string {
	if len(before) > 0 && before[0] == "help" {
		before = before[1:]
	}
	var choices []string
	for _, c := range commands() {
		switch words := strings.Fields(c.name); {
		case len(before) >= len(words) && slices.Equal(before[:len(words)], words):
			return c.choices(before[len(before)-1], word)
		case len(before) >= len(words) || !slices.Equal(before, words[:len(before)]):
		case len(before) == len(words)-1:
			choices = append(choices, words[len(before)]+"\t"+c.summary)
		default:
			choices = append(choices, words[len(before)])
		}
	}
	return slices.Compact(choices)
}

func (c command) choices(previous, word string) []string {
	var choices []string
	switch {
	case previous == "--format":
		return c.outputFormats()
	case previous == "--lang":
		return languages()
	case strings.HasPrefix(word, "-"):
		flags, _ := c.declareFlags(&engine.Workspace{}, &engine.Output{})
		flags.VisitAll(func(flag *pflag.Flag) {
			_, usage := pflag.UnquoteUsage(flag)
			choices = append(choices, "--"+flag.Name+"\t"+usage)
		})
	case c.args == "SHELL":
		return shells()
	}
	return choices
}
