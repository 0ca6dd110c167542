// Package schema embeds the CUE that says what is well formed.
package schema

import "embed"

// Files holds the built-in CUE package.
//
//go:embed *.cue
var Files embed.FS
