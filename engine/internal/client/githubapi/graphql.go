package githubapi

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

const (
	viewerQuery   = "query { viewer { login } }"
	readyMutation = "mutation($id: ID!) { markPullRequestReadyForReview(input: {pullRequestId: $id}) { pullRequest { isDraft } } }"
)

type graphQLRequest struct {
	Query     string            `json:"query"`
	Variables map[string]string `json:"variables,omitempty"`
}

type graphQLAnswer struct {
	Data struct {
		Viewer struct {
			Login string `json:"login"`
		} `json:"viewer"`
	} `json:"data"`
	Errors []struct {
		Type    string `json:"type"`
		Message string `json:"message"`
	} `json:"errors"`
}

// graphQLRefusal is an error that GraphQL gave a type, so nothing happened.
type graphQLRefusal string

func (g graphQLRefusal) Error() string { return string(g) }

// askGraphQL looks for errors in the answer, because its status is 200 either way.
func askGraphQL(ctx context.Context, client *github.Client, endpoint string, request graphQLRequest) (graphQLAnswer, error) {
	var answer graphQLAnswer
	req, err := client.NewRequest(http.MethodPost, endpoint, request)
	if err != nil {
		return answer, err
	}
	if _, err := client.Do(ctx, req, &answer); err != nil || len(answer.Errors) == 0 {
		return answer, err
	}
	switch first := answer.Errors[0]; first.Type {
	case "RATE_LIMITED":
		return answer, fmt.Errorf("%w: %s", ErrRateLimited, first.Message)
	case "", "INTERNAL", "SERVICE_UNAVAILABLE":
		return answer, errors.New(first.Message)
	default:
		return answer, graphQLRefusal(first.Message)
	}
}

// Viewer returns the login that the token acts as. An App's ends in "[bot]".
func (r *Reader) Viewer(ctx context.Context) (string, error) {
	const op = "read the token's account"
	user, _, err := r.api.Users.Get(ctx, "")
	// Only personal tokens may ask REST who they are.
	if err = readError(op, err); !refusedWith(err, http.StatusForbidden, "") {
		return user.GetLogin(), err
	}
	answer, err := askGraphQL(httpretry.AsRead(ctx), r.api, r.graphql, graphQLRequest{Query: viewerQuery})
	if err == nil && answer.Data.Viewer.Login == "" {
		err = errors.New("the answer names no account")
	}
	return answer.Data.Viewer.Login, readError(op, err)
}

// MarkReady takes a pull request out of draft. nodeID is Pull.NodeID.
func (w *Writer) MarkReady(ctx context.Context, nodeID string) error {
	_, err := askGraphQL(ctx, w.writes, w.graphql, graphQLRequest{readyMutation, map[string]string{"id": nodeID}})
	return writeError("mark the pull request ready", err)
}
