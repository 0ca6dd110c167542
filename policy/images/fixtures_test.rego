package klaud.images.fixtures_test

# An observation of the repository a/b, in which every tag in builds is listed, and those in others too.
seen(tag, builds, others) := {
	"now": "2026-06-10T00:00:00Z", "min_age_hours": 0,
	"wants": [{"image": $"a/b:{tag}", "architectures": ["arm64"]}],
	"repositories": {"a/b": {"tags": array.concat([name | some name, _ in builds], others), "builds": builds}},
}

built(day) := {"architectures": ["amd64", "arm64"], "date": $"2026-06-{day}T00:00:00Z"}
