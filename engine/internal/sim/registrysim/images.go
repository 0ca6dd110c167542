package registrysim

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// Add publishes an image and returns its digest. With one architecture it is a plain manifest, and
// with more an index that also lists an attestation. With none it is built for amd64 and arm64.
func (s *Server) Add(image string, date time.Time, architectures ...string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(architectures) == 0 {
		architectures = []string{"amd64", "arm64"}
	}
	repository, tag := locate(image)
	pushed := hubTag{Name: tag, Pushed: date}
	var builds []v1.Descriptor
	for _, architecture := range architectures {
		builds = append(builds, s.putBuild(repository, tag, date, v1.Platform{OS: "linux", Architecture: architecture}, len(architectures) == 1))
	}
	top := builds[0]
	if len(builds) > 1 {
		attestation := s.putBuild(repository, tag, time.Time{}, v1.Platform{OS: "unknown", Architecture: "unknown"}, false)
		builds = append([]v1.Descriptor{attestation}, builds...)
		top = s.put(repository, tag, types.OCIImageIndex, v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex, Manifests: builds})
	}
	for _, build := range builds {
		pushed.Images = append(pushed.Images, *build.Platform)
	}
	pushed.Digest = top.Digest.String()
	if s.pushed[repository] == nil {
		s.pushed[repository] = map[string]hubTag{}
	}
	s.pushed[repository][tag] = pushed
	return pushed.Digest
}

// Remove deletes an image's tag, as publishers do with old nightlies. Its digest can still be read.
func (s *Server) Remove(image string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	repository, tag := locate(image)
	if _, ok := s.pushed[repository][tag]; ok {
		delete(s.pushed[repository], tag)
		s.send(http.MethodDelete, "/v2/"+repository+"/manifests/"+tag, "", nil)
	}
}

// locate drops the host, as a mirror does.
func locate(image string) (repository, tag string) {
	repository, tag, _ = imageref.Ref(image).Split()
	if host, path, ok := strings.Cut(repository, "/"); !ok {
		repository = "library/" + repository
	} else if strings.ContainsAny(host, ".:") {
		repository = path
	}
	if tag == "" {
		tag = "latest"
	}
	return repository, tag
}

func (s *Server) putBuild(repository, tag string, date time.Time, platform v1.Platform, tagged bool) v1.Descriptor {
	config := s.put(repository, "", types.OCIConfigJSON, v1.ConfigFile{
		OS: platform.OS, Architecture: platform.Architecture, Created: v1.Time{Time: date},
		Config: v1.Config{Labels: map[string]string{"org.opencontainers.image.version": tag}},
	})
	if !tagged {
		tag = ""
	}
	build := s.put(repository, tag, types.OCIManifestSchema1, v1.Manifest{SchemaVersion: 2, MediaType: types.OCIManifestSchema1, Config: config})
	build.Platform = &platform
	return build
}

// put stores a config as a blob, and anything else as a manifest under its tag or else its digest.
func (s *Server) put(repository, tag string, mediaType types.MediaType, document any) v1.Descriptor {
	body, err := json.Marshal(document)
	if err != nil {
		panic("registrysim: " + err.Error())
	}
	digest := v1.Hash{Algorithm: "sha256", Hex: fmt.Sprintf("%x", sha256.Sum256(body))}
	switch {
	case mediaType == types.OCIConfigJSON:
		s.send(http.MethodPost, "/v2/"+repository+"/blobs/uploads/?digest="+digest.String(), mediaType, body)
	case tag == "":
		s.send(http.MethodPut, "/v2/"+repository+"/manifests/"+digest.String(), mediaType, body)
	default:
		s.send(http.MethodPut, "/v2/"+repository+"/manifests/"+tag, mediaType, body)
	}
	return v1.Descriptor{MediaType: mediaType, Size: int64(len(body)), Digest: digest}
}

func (s *Server) send(method, path string, mediaType types.MediaType, body []byte) {
	req := httptest.NewRequest(method, path, bytes.NewReader(body))
	req.Header.Set("Content-Type", string(mediaType))
	s.inner.ServeHTTP(httptest.NewRecorder(), req) // An image that it refuses is missing when it is asked for.
}
