package registrysim

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// hubTag is a tag as Docker Hub's own API describes it.
type hubTag struct {
	Name   string        `json:"name"`
	Digest string        `json:"digest"`
	Pushed time.Time     `json:"tag_last_pushed"`
	Images []v1.Platform `json:"images"`
}

// serveHub answers /v2/repositories/<repository>/tags with the newest 100, and .../tags/<tag> with one.
func (s *Server) serveHub(w http.ResponseWriter, req *http.Request) {
	s.counts.Hub++
	repository, tag, _ := strings.Cut(strings.TrimPrefix(req.URL.Path, "/v2/repositories/"), "/tags")
	tags := s.pushed[repository]
	one, found := tags[strings.TrimPrefix(tag, "/")]
	switch {
	case s.faults.NoHub:
		refuse(w, http.StatusForbidden, "DENIED")
	case found:
		reply(w, one)
	case tags == nil || tag != "":
		refuse(w, http.StatusNotFound, "NOT_FOUND")
	default:
		newest := slices.SortedFunc(maps.Values(tags), func(a, b hubTag) int {
			return cmp.Or(b.Pushed.Compare(a.Pushed), cmp.Compare(a.Name, b.Name))
		})
		reply(w, map[string][]hubTag{"results": newest[:min(100, len(newest))]})
	}
}
