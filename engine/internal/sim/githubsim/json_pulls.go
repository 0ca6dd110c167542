package githubsim

import (
	"fmt"
	"hash/crc32"
	"path"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// unusedURL stands in for the many addresses that GitHub's schema requires and no client of ours follows.
const unusedURL = "http://localhost/"

// fill sets each of the space-separated fields to value.
func fill(into object, value any, fields string) object {
	for field := range strings.FieldsSeq(fields) {
		into[field] = value
	}
	return into
}

// stamp is a time to the second, or null.
func stamp(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.Format(time.RFC3339)
}

func orNull(s string) any {
	if s == "" {
		return nil
	}
	return s
}

func idOf(name string) uint32 { return crc32.ChecksumIEEE([]byte(name)) }

func ownerOf(repository string) string { return path.Dir(repository) }

func tipLabel(tip githubapi.Tip) string { return ownerOf(tip.Repository) + ":" + tip.Branch }

func (s *Server) webURL(format string, args ...any) string {
	return s.options.WebURL + "/" + s.options.Repository + "/" + fmt.Sprintf(format, args...)
}

func (s *Server) userJSON(login string) object {
	user := object{"login": login, "id": idOf(login), "node_id": "U_" + login, "type": "User", "site_admin": false, "gravatar_id": nil}
	if isApp(login) {
		user["type"] = "Bot"
	}
	if s.options.Terse {
		return user
	}
	return fill(user, unusedURL, `url avatar_url events_url followers_url following_url gists_url html_url
		organizations_url received_events_url repos_url starred_url subscriptions_url`)
}

func (s *Server) repositoryJSON(fullName string) object {
	repository := object{
		"id": idOf(fullName), "node_id": "R_" + fullName, "name": path.Base(fullName), "full_name": fullName,
		"owner": s.userJSON(ownerOf(fullName)), "fork": fullName != s.options.Repository, "default_branch": s.options.DefaultBranch,
	}
	if s.options.Terse {
		return repository
	}
	fill(repository, nil, "description homepage language license mirror_url")
	fill(repository, false, "private archived disabled has_discussions has_downloads has_issues has_pages has_projects has_wiki")
	fill(repository, 0, "forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count")
	fill(repository, stamp(s.options.Start), "created_at updated_at pushed_at")
	return fill(repository, unusedURL, `url archive_url assignees_url blobs_url branches_url clone_url collaborators_url
		comments_url commits_url compare_url contents_url contributors_url deployments_url downloads_url events_url
		forks_url git_commits_url git_refs_url git_tags_url git_url hooks_url html_url issue_comment_url issue_events_url
		issues_url keys_url labels_url languages_url merges_url milestones_url notifications_url pulls_url releases_url
		ssh_url stargazers_url statuses_url subscribers_url subscription_url svn_url tags_url teams_url trees_url`)
}

func (p *pull) state() string {
	if p.Open {
		return "open"
	}
	return "closed"
}

// listedPullJSON lacks mergeable, merged and the counts, as GitHub's lists do.
func (s *Server) listedPullJSON(p *pull) object {
	tip := func(t githubapi.Tip) object {
		return object{
			"label": tipLabel(t), "ref": t.Branch, "sha": t.SHA,
			"repo": s.repositoryJSON(t.Repository), "user": s.userJSON(ownerOf(t.Repository)),
		}
	}
	answer := object{
		"id": p.Number, "number": p.Number, "node_id": p.NodeID, "html_url": p.URL, "state": p.state(), "draft": p.Draft,
		"title": p.Title, "body": orNull(p.Body), "user": s.userJSON(p.Author), "labels": s.labelsJSON(p),
		"head": tip(p.Head), "base": tip(p.Base), "locked": false, "author_association": "CONTRIBUTOR",
		"created_at": stamp(p.CreatedAt), "updated_at": stamp(p.UpdatedAt), "closed_at": stamp(p.ClosedAt),
		"_links": fill(object{}, object{"href": unusedURL}, "comments commits statuses html issue review_comments review_comment self"),
	}
	fill(answer, nil, "assignee milestone auto_merge merge_commit_sha merged_at")
	if p.Merged {
		answer["merged_at"] = stamp(p.ClosedAt)
	}
	return fill(answer, unusedURL, "url comments_url commits_url diff_url issue_url patch_url review_comment_url review_comments_url statuses_url")
}

func (s *Server) pullJSON(p *pull) object {
	answer := s.listedPullJSON(p)
	fill(answer, 0, "additions deletions")
	answer["review_comments"] = len(p.inline)
	fill(answer, nil, "mergeable merged_by")
	answer["merged"], answer["maintainer_can_modify"], answer["mergeable_state"] = p.Merged, false, "unknown"
	answer["comments"], answer["commits"], answer["changed_files"] = len(p.comments), len(s.commits(p)), len(s.files(p))
	if p.computed && p.Open {
		answer["mergeable"], answer["mergeable_state"] = true, "clean"
		if s.conflicts(p) {
			answer["mergeable"], answer["mergeable_state"] = false, "dirty"
		}
	}
	return answer
}

func (*Server) labelsJSON(p *pull) []object {
	labels := []object{}
	for _, name := range p.Labels {
		label := object{"id": idOf(name), "node_id": "L_" + name, "url": unusedURL, "name": name, "color": "ededed", "default": false}
		labels = append(labels, fill(label, nil, "description archived_at archived_by"))
	}
	return labels
}

func (s *Server) commentJSON(c conversation.Comment) object {
	return fill(object{
		"id": c.ID, "node_id": fmt.Sprint("IC_", c.ID), "html_url": c.URL, "user": s.userJSON(c.Author), "body": c.Body,
		"created_at": stamp(c.CreatedAt), "updated_at": stamp(c.UpdatedAt),
	}, unusedURL, "url issue_url")
}

func (s *Server) eventJSON(e githubapi.Event) object {
	event := object{
		"id": e.ID, "node_id": fmt.Sprint("E_", e.ID), "url": unusedURL, "event": e.Kind, "actor": s.userJSON(e.Actor),
		"commit_id": orNull(e.SHA), "commit_url": nil, "created_at": stamp(e.CreatedAt), "performed_via_github_app": nil,
	}
	if e.Kind == reviewRequested {
		s.addReviewer(event, e.Label)
	} else if e.Label != "" {
		event["label"] = object{"name": e.Label, "color": "ededed"}
	}
	return event
}

func (s *Server) refJSON(name string) object {
	return object{"ref": name, "node_id": "REF_" + name, "url": unusedURL, "object": object{"type": "commit", "sha": s.refs[name], "url": unusedURL}}
}

func (s *Server) statusJSON(status githubapi.Status) object {
	return fill(object{
		"id": status.ID, "node_id": fmt.Sprint("S_", status.ID), "url": unusedURL, "avatar_url": nil,
		"context": status.Context, "state": status.State, "description": orNull(status.Description),
		"target_url": orNull(status.TargetURL), "creator": s.userJSON(status.Creator),
	}, stamp(status.CreatedAt), "created_at updated_at")
}
