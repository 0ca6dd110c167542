package githubsim

import (
	"archive/zip"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// StoragePath starts the addresses that logs and artifacts are redirected to. They are no part
// of the API, last a minute, and refuse a request that brings a token.
const StoragePath = "/storage/"

var errGone = &refusal{status: http.StatusGone, message: "Gone"}

type redirect string

func (to redirect) write(w http.ResponseWriter) {
	w.Header().Set("Location", string(to))
	w.WriteHeader(http.StatusFound)
}

func (s *Server) redirectToLog(r request) reply {
	return s.redirectToStored(r, "logs", s.findJob(func(j *job) bool { return j.id == r.number("id") && j.ran() }))
}

func (s *Server) redirectToArtifact(r request) reply {
	j, _ := s.findUpload(r.number("id"))
	return s.redirectToStored(r, "artifacts", j)
}

func (s *Server) redirectToStored(r request, kind string, j *job) reply {
	switch {
	case j == nil || j.ends.After(s.now):
		return errNotFound
	case s.expired(j):
		return errGone
	default:
		until := s.now.Add(time.Minute).Unix()
		return redirect(fmt.Sprintf("http://%s%s%s/%d?until=%d", r.Host, StoragePath, kind, r.number("id"), until))
	}
}

func (s *Server) findUpload(id int64) (*job, upload) {
	isIt := func(u upload) bool { return u.id == id }
	j := s.findJob(func(j *job) bool { return slices.ContainsFunc(j.uploads, isIt) })
	if j == nil {
		return nil, upload{}
	}
	return j, j.uploads[slices.IndexFunc(j.uploads, isIt)]
}

func (s *Server) serveStored(w http.ResponseWriter, req *http.Request) {
	id := request{Request: req}.number("id")
	until, _ := strconv.ParseInt(req.URL.Query().Get("until"), 10, 64) // a bad link has expired
	logged := s.findJob(func(j *job) bool { return j.id == id })
	uploader, u := s.findUpload(id)
	switch kind := req.PathValue("kind"); {
	case req.Header.Get("Authorization") != "":
		http.Error(w, "a token was sent to storage", http.StatusBadRequest)
	case s.now.Unix() > until:
		http.Error(w, "the link has expired", http.StatusForbidden)
	case kind == "logs" && logged != nil:
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, stampedLog(logged)) // fails only when the client has gone
	case kind == "artifacts" && uploader != nil:
		w.Header().Set("Content-Type", "application/zip")
		_ = writeZip(w, u.Files) // likewise
	default:
		http.NotFound(w, req)
	}
}

// stampedLog puts a timestamp before each line, as the runner does, unless the log has them already.
func stampedLog(j *job) string {
	const bom = "\ufeff"
	log := strings.TrimPrefix(j.Log, bom)
	first, _, _ := strings.Cut(log, " ")
	if _, err := time.Parse(time.RFC3339Nano, first); err == nil {
		return bom + log
	}
	var stamped strings.Builder
	stamped.WriteString(bom)
	prefix := j.started.Format("2006-01-02T15:04:05.0000000Z ")
	for line := range strings.Lines(log) {
		stamped.WriteString(prefix + line)
	}
	return stamped.String()
}

func writeZip(w io.Writer, files map[string][]byte) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// Stored, because setting up a compressor costs more than the rest of a call.
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return err
		}
		if _, err := file.Write(files[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
