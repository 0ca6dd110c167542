package simulate

import (
	"context"
	"errors"
	"hash/crc32"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// The results of a family are between these many days old at first, and its image is older than any.
const freshestDays, stalestDays = 3, 45

// stocked is a family whose results and image a site has.
type stocked struct {
	family.Group
	published time.Time
}

// stock publishes results and images for the families that the settings plan. The age of the
// results follows from the family's name, so that every simulation has the same.
func (s *site) stock(ctx context.Context) (families []*stocked, err error) {
	var withoutAgentX bool
	main, err := s.origin.Resolve(mainBranch)
	if err := errors.Join(err, s.policy.Setting("plan.without_agentx", &withoutAgentX)); err != nil {
		return nil, err
	}
	groups, err := s.index.Groups(ctx, main)
	if err != nil {
		return nil, err
	}
	now, added := s.github.Now(), map[string]bool{}
	for _, group := range groups {
		if !group.AgentX && !withoutAgentX {
			continue
		}
		age := freshestDays + int(crc32.ChecksumIEEE([]byte(group.Name))%(stalestDays-freshestDays+1))
		f := &stocked{group, now.AddDate(0, 0, -age)}
		if err := s.publish(ctx, group.Keys, f.published); errors.Is(err, family.ErrUnfit) {
			continue
		} else if err != nil {
			return nil, err
		}
		families = append(families, f)
		for _, image := range group.Images {
			if !added[image] {
				added[image] = true
				s.registry.Add(withoutDigest(image), now.AddDate(0, 0, -stalestDays-1))
			}
		}
	}
	return families, nil
}
