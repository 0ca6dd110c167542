package outdated_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/outdated"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

var now = time.Date(2026, 6, 30, 0, 0, 0, 0, time.UTC)

func daysAgo(days int) time.Time { return now.AddDate(0, 0, -days) }

// projectOf has a config for each pair of a runner and an image.
func projectOf(configs ...[2]string) *project.Project {
	var master strings.Builder
	for i, config := range configs {
		fmt.Fprintf(&master, "c%d:\n  runner: %s\n  image: %s\n", i, config[0], config[1])
	}
	return testkit.Must(project.OpenWhole(tree.Files{
		"configs/nvidia-master.yaml": []byte(master.String()),
		"configs/runners.yaml":       []byte("labels: {}\nclusters: {h200-arm: {arch: aarch64}}\n"),
	}, policy.Builtin()))
}

func TestEachImageIsJudgedWithFewRequests(t *testing.T) {
	server := registrysim.New(nil)
	server.Add("nvcr.io/team/trt:1.0.0", daysAgo(30))
	server.Add("nvcr.io/team/trt:1.0.1", daysAgo(25))
	both, intel := server.Add("nvcr.io/team/trt:1.1.0", daysAgo(20)), server.Add("nvcr.io/team/trt:1.2.0", daysAgo(10), "amd64")
	gone := server.Add("team/vllm:nightly-ccccccc", daysAgo(9))
	server.Remove("team/vllm:nightly-ccccccc")
	server.Add("team/vllm:nightly-bbbbbbb", daysAgo(2))
	nightly := server.Add("team/vllm:nightly-aaaaaaa", daysAgo(1))

	cases := []struct{ runner, image, status, newer string }{
		{"b200", "nvcr.io#team/trt:1.0.0", "newer", "nvcr.io#team/trt:1.2.0@" + intel},
		{"gb300", "nvcr.io/team/trt:1.0.0", "newer", "nvcr.io/team/trt:1.1.0@" + both},
		{"cluster:h200-arm", "nvcr.io/team/trt:1.1.0", "no-build", ""},
		{"b200", "team/absent:v1.0.0", "unknown", ""},
		{"b200", "team/other:latest", "no-order", ""},
		{"b200", "team/vllm:nightly-aaaaaaa", "up-to-date", ""},
		{"b200", "team/vllm:nightly-bbbbbbb", "newer", "team/vllm:nightly-aaaaaaa@" + nightly},
		{"b200", "team/vllm:nightly-ccccccc", "vanished", ""},
		{"b200", "team/vllm:nightly-ccccccc@" + gone, "newer", "team/vllm:nightly-aaaaaaa@" + nightly},
	}
	var configs [][2]string
	for _, c := range cases {
		configs = append(configs, [2]string{c.runner, c.image})
	}
	var progress strings.Builder
	result := testkit.Must(outdated.Run(t.Context(), outdated.Request{
		Policy: policy.Builtin(), Project: projectOf(configs...), Source: testkit.Must(registry.New(server.Config())), Now: now, Progress: &progress,
	}))
	testkit.Equal(t, "images", len(result.Images), len(cases))
	for i, c := range cases {
		got := result.Images[i]
		testkit.Equal(t, c.image, []string{got.Image, got.Status, *cmp.Or(got.Newer, new("")), got.Configs[0]},
			[]string{c.image, c.status, c.newer, fmt.Sprint("c", i)})
	}
	testkit.Equal(t, "age", *result.Images[6].AgeDays, 2)
	testkit.Contains(t, progress.String(), "team/vllm: tags listed: 2", "team/absent: the registry answered 404", "[3/3]")
	// Two releases cost one manifest each, and three dates two each.
	testkit.Equal(t, "listings and manifests", []int{server.Counts().Listings, server.Counts().Manifests}, []int{3, 8})
}

// nightlies has three repositories with a newer release each. The first has 6 nightlies, and the second 2.
func nightlies() (server *registrysim.Server, images []string) {
	server = registrysim.New(nil)
	for i, count := range []int{6, 2, 0} {
		repository := fmt.Sprintf("team/engine%d:", i)
		server.Add(repository+"v1.0.0", daysAgo(30))
		server.Add(repository+"v1.1.0", daysAgo(20))
		images = append(images, repository+"v1.0.0")
		for day := range count {
			server.Add(fmt.Sprintf("%snightly-%07x", repository, day), daysAgo(10-day))
		}
	}
	return server, images
}

func statuses(t *testing.T, server *registrysim.Server, images ...string) string {
	t.Helper()
	request := outdated.Request{Policy: policy.Builtin(), Images: images, Source: testkit.Must(registry.New(server.Config())), Now: now}
	var found []string
	for _, image := range testkit.Must(outdated.Run(t.Context(), request)).Images {
		found = append(found, image.Status)
	}
	return strings.Join(found, " ")
}

func TestALimitOnManifestsCostsOnlyTheLongestSeriesOfNightlies(t *testing.T) {
	server, images := nightlies()
	server.SetFaults(registrysim.Faults{ManifestLimit: 3 + 2*2})
	testkit.Equal(t, "statuses", statuses(t, server, append(images, "team/engine0:nightly-0000000", "team/engine1:nightly-0000000")...),
		"newer newer newer unknown newer")
}

func TestAVanishedNightlyCostsNoManifest(t *testing.T) {
	server, _ := nightlies()
	testkit.Equal(t, "status", statuses(t, server, "team/engine0:nightly-fffffff"), "vanished")
	testkit.Equal(t, "manifests", server.Counts().Manifests, 0)
}

// BenchmarkOutdated has 2,000 configs on 200 images, in 5 repositories of 3,600 tags each.
func BenchmarkOutdated(b *testing.B) {
	catalog := registry.Catalog{}
	var images []string
	for repository := range 5 {
		for day := range 600 {
			date := daysAgo(600 - day)
			for i, tag := range []string{"v0.%d.0-rocm700-mi30x-%s", "v0.%d.0-rocm720-mi30x-%s", "v0.%d.0-rocm720-mi35x-%s",
				"nightly-dev-%[2]s-%08[1]x", "nightly-dev-cu13-%[2]s-%08[1]x", "one-off-%d-%s"} {
				image := fmt.Sprintf("team/engine%d:", repository) + fmt.Sprintf(tag, day/14, date.Format("20060102"))
				testkit.NoError(b, catalog.Add(imageref.Ref(image), date.Format(time.DateOnly)))
				if day >= 400 && day%25 == 0 && i < 5 {
					images = append(images, image)
				}
			}
		}
	}
	var configs [][2]string
	for i := range 2000 {
		configs = append(configs, [2]string{"b200", images[i%len(images)]})
	}
	request := outdated.Request{Policy: policy.Builtin(), Project: projectOf(configs...), Source: catalog, Now: now}
	for b.Loop() {
		if result := testkit.Must(outdated.Run(b.Context(), request)); result.Images[0].Newer == nil {
			b.Fatal(result.Images[0].Reason)
		}
	}
}
