// Command generate writes what is derived from the built-in policy: its reference, and the files that `opa check` needs.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/reference"
)

func main() {
	page := flag.String("page", "", "write the reference to `FILE`")
	opa := flag.String("opa", "", "write input schemas, capabilities and settings to `DIR`")
	flag.Parse()
	log.SetFlags(0)
	if *page == "" && *opa == "" {
		flag.Usage()
		os.Exit(2)
	}
	if *page != "" {
		text, err := reference.Page(policy.Builtin())
		check(err)
		check(textfile.Write(*page, text))
	}
	if *opa != "" {
		files, err := reference.ForOPA(policy.Builtin())
		check(err)
		for name, data := range files {
			path := filepath.Join(*opa, name)
			check(os.MkdirAll(filepath.Dir(path), 0o755))
			check(textfile.Write(path, data))
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
