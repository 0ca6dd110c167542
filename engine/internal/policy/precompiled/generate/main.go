// Command generate writes the archive of the built-in Rego to the file that it is given.
package main

import (
	"log"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	archive, err := policy.Precompile()
	if err == nil {
		err = os.WriteFile(os.Args[1], []byte(archive), 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}
