// Package policy embeds the built-in Rego, settings, signatures and texts.
package policy

import "embed"

// Files holds the built-in policy.
//
//go:embed */*
var Files embed.FS
