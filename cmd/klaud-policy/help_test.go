package main

import (
	"strings"
	"testing"
)

func TestEveryCommandsHelpHasAnExampleOfIt(t *testing.T) {
	for _, c := range commands() {
		var stdout, stderr strings.Builder
		status := run(t.Context(), append(strings.Fields(c.name), "--help"), &stdout, &stderr)
		if _, example, _ := strings.Cut(stdout.String(), "\nExample:\n"); status != exitPassed || !strings.Contains(example, "klaud-policy "+c.name) {
			t.Errorf("%s --help exits %d:\n%s%s", c.name, status, &stdout, &stderr)
		}
	}
}
