package dashboard

import (
	"context"
	"encoding/json"
	"strings"
	"time"
)

// Workload is a curve's AgentX results, or its others.
type Workload struct {
	Curve
	AgentX bool
}

// LastPublished returns the newest day, as YYYY-MM-DD, on which each workload got results of any image.
func (c *Client) LastPublished(ctx context.Context) (map[Workload]string, error) {
	address := c.address("latest-images", nil)
	rows, err := get[[]json.RawMessage](ctx, c, address)
	if err != nil {
		return nil, err
	}
	days := map[Workload]string{}
	for _, raw := range rows {
		var row latestImage
		if json.Unmarshal(raw, &row) != nil || row.Model == "" {
			continue
		}
		day, _, _ := strings.Cut(row.Date, "T")
		if _, err := time.Parse(time.DateOnly, day); err == nil {
			workload := Workload{row.Curve, row.BenchmarkType == "agentic_traces"}
			days[workload] = max(days[workload], day)
		}
	}
	if rows == nil || len(rows) > 0 && len(days) == 0 {
		return nil, unknownFormat(address)
	}
	return days, nil
}
