package githubsim

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

var errDropped = errors.New("connection reset by the simulated GitHub")

// Config returns what a client needs to act as login in this process, on the simulated clock
// and with no socket.
func (s *Server) Config(login string) githubapi.Config {
	return githubapi.Config{Repository: s.options.Repository, Token: Token(login), APIURL: "http://127.0.0.1", Transport: s, Clock: s}
}

// Listen serves on a loopback port until stop is called, and returns the API's URL.
func (s *Server) Listen(ctx context.Context) (url string, stop func(), err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	server := &http.Server{Handler: s, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // ends when stop closes it
	return "http://" + listener.Addr().String(), func() { _ = server.Close() }, nil
}

// RoundTrip answers a request without a socket.
func (s *Server) RoundTrip(req *http.Request) (*http.Response, error) {
	if err := req.Context().Err(); err != nil {
		return nil, err
	}
	received := req.Clone(req.Context())
	if received.Body == nil {
		received.Body = http.NoBody
	}
	defer func() { _ = received.Body.Close() }()
	recorder := httptest.NewRecorder()
	if err := s.serve(recorder, received); err != nil {
		return nil, err
	}
	resp := recorder.Result()
	resp.Request = req
	return resp, nil
}

// ServeHTTP answers a request from a socket.
func (s *Server) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	if err := s.serve(w, req); err != nil {
		panic(http.ErrAbortHandler) // how net/http is told to drop the connection
	}
}

func (s *Server) serve(w http.ResponseWriter, req *http.Request) error {
	login, _ := s.authenticate(req)
	fault := s.admit(Call{
		Method: req.Method, Path: strings.TrimPrefix(req.URL.Path, "/repos/"+s.options.Repository),
		Login: login, Download: strings.HasPrefix(req.URL.Path, StoragePath),
	})
	defer s.lock()()
	w.Header().Set("Date", s.now.Format(http.TimeFormat))
	switch fault {
	case NoFault:
		s.routes.ServeHTTP(w, req)
		return nil
	case FailAfter, DropAfter:
		s.routes.ServeHTTP(httptest.NewRecorder(), req)
	default:
	}
	if fault == DropBefore || fault == DropAfter {
		return errDropped
	}
	fault.refusal(s.now).write(w)
	return nil
}

// authenticate returns the token's account, or "" for a request without a token.
func (s *Server) authenticate(req *http.Request) (login string, valid bool) {
	header := req.Header.Get("Authorization")
	if header == "" {
		return "", true
	}
	login, ours := strings.CutPrefix(header, "Bearer "+tokenPrefix)
	if _, known := s.permission(login); !ours || !known {
		return "", false
	}
	return login, true
}
