// Package imageref reads references to container images, which enroot spells "host#path".
package imageref

import (
	"fmt"
	"regexp"
	"strings"
)

// Ref is an image as a config or a recipe writes it.
type Ref string

// Validate refuses text that is no image reference. What passes is safe in any YAML quoting.
func (r Ref) Validate() error {
	if !regexp.MustCompile(`^[A-Za-z0-9][\w.:/#@+-]{0,510}\w$`).MatchString(string(r)) || !strings.ContainsAny(string(r), "/#") {
		return fmt.Errorf("%q is not an image reference such as vllm/vllm-openai:v0.30.0", r)
	}
	return nil
}

// IsEnroot reports whether the reference has enroot's spelling.
func (r Ref) IsEnroot() bool { return strings.Contains(string(r), "#") }

// Standard returns the reference as a registry spells it.
func (r Ref) Standard() string { return strings.Replace(string(r), "#", "/", 1) }

// Same reports whether two references differ in spelling at most.
func Same(a, b string) bool { return Ref(a).Standard() == Ref(b).Standard() }

// Split returns the repository in the spelling that the policy uses, the tag and the digest.
// An absent part is "".
func (r Ref) Split() (repository, tag, digest string) {
	repository, digest, _ = strings.Cut(r.Standard(), "@")
	if colon := strings.LastIndex(repository, ":"); colon > strings.LastIndex(repository, "/") {
		repository, tag = repository[:colon], repository[colon+1:]
	}
	for _, hub := range []string{"docker.io/", "index.docker.io/", "registry-1.docker.io/"} {
		repository = strings.TrimPrefix(repository, hub)
	}
	return repository, tag, digest
}
