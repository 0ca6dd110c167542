package policy

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// inMemory makes an overlay of names and contents in turn.
func inMemory(pairs ...string) Overlay {
	files := tree.Files{}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = []byte(pairs[i+1])
	}
	return Overlay{Tree: files, Dir: ".", Name: "."}
}

func load(t *testing.T, pairs ...string) *Policy {
	t.Helper()
	p, err := Load(inMemory(pairs...))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const draftRule = "# METADATA\n# title: No drafts\npackage klaud.rules.team.mine\n\nfindings contains {\"text\": \"team.draft\"} if input.pull.draft\n"

func TestAnyEditorsEncodingIsRead(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"BOM":       func(text string) string { return "\ufeff" + text },
		"CRLF":      func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16 LE": utf16(unicode.LittleEndian),
		"UTF-16 BE": utf16(unicode.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := load(t, "mine.rego", save(draftRule), "mine.cue", save("package schema\n\n#Config: owner?: string\n"),
				"settings.yaml", save("rules:\n  team/mine:\n    severity: notice\n"), "texts.yaml", save("team.draft:\n  en: a draft\n  zh: 草稿\n"))
			findings, err := p.Findings(t.Context(), map[string]any{"pull": map[string]bool{"draft": true}}, "team")
			if err != nil || len(findings) != 1 || findings[0].Severity != report.Notice || findings[0].MessageZh != "草稿" {
				t.Errorf("got %+v, %v", findings, err)
			}
			_, err = Load(inMemory("mine.rego", save(draftRule+"\nfinding contains 1\n"), "texts.yaml", save("team.draft: {en: x}\n")))
			if err == nil || !strings.HasPrefix(err.Error(), "mine.rego:7:1: ") {
				t.Errorf("a mistake on line 7 gives %v", err)
			}
		})
	}
}

func TestAFileThatIsNotTextIsRefusedAtItsLine(t *testing.T) {
	if _, err := Load(inMemory("settings.yaml", "custom:\n  name: caf\xe9\n")); err == nil || !strings.HasPrefix(err.Error(), "settings.yaml:2:1: ") {
		t.Errorf("got %v", err)
	}
}

// YAML 1.1 reads a bare off as false.
func TestSeverityOffNeedsNoQuotes(t *testing.T) {
	p := load(t, "settings.yaml", "rules: {team/mine: {severity: off}}", "mine.rego", draftRule, "texts.yaml", "team.draft: {en: x}")
	findings, err := p.Findings(t.Context(), map[string]any{"pull": map[string]bool{"draft": true}}, "team")
	if err != nil || len(findings) != 0 || p.Severity("team/mine") != report.Off {
		t.Errorf("got %+v, %v, severity %s", findings, err, p.Severity("team/mine"))
	}
}

func TestFilesForPeopleAreNoOverlay(t *testing.T) {
	p := load(t, "README.md", "\xff", "CODEOWNERS", "*", ".settings.yaml.swp", "\xff", "settings.yaml~", ":", "editor/settings.schema.json", "{}")
	if p != Builtin() {
		t.Error("one of the files was read")
	}
}

func TestEachBuiltinFileCanBeCopiedUnchanged(t *testing.T) {
	var pairs []string
	for _, file := range BuiltinFiles() {
		pairs = append(pairs, file.Path, string(file.Data))
	}
	if got, want := len(load(t, pairs...).RuleIDs()), len(Builtin().RuleIDs()); got != want {
		t.Errorf("%d rules, want %d", got, want)
	}
}

func TestALinkOutOfTheTreeIsNotFollowed(t *testing.T) {
	outside := t.TempDir()
	if err := os.WriteFile(filepath.Join(outside, "settings.yaml"), []byte("private: words"), 0o600); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{
		OverlayDir + "/settings.yaml": filepath.Join(outside, "settings.yaml"),
		OverlayDir + "/rules":         outside,
		OverlayDir:                    outside,
		OverlayDir + "/texts.yaml":    "nowhere",
	} {
		repo := t.TempDir()
		if err := os.MkdirAll(filepath.Dir(filepath.Join(repo, link)), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink(target, filepath.Join(repo, link)); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(In(tree.Dir(repo))); err == nil || !strings.HasPrefix(err.Error(), link+":1:1: ") || !strings.Contains(err.Error(), "link") {
			t.Errorf("%s: got %v", link, err)
		}
	}
}

func TestSoundRulesAreNotRefused(t *testing.T) {
	load(t, "settings.yaml", "custom: {limits: {h200: 4}, names: [a]}", "lib.rego", "package team.lib\n\nbig(n) if n > 8\n", "mine.rego", `package klaud.rules.team.mine

import data.team.lib

findings contains sprintf("%s is big", [key]) if {
	some key, config in input.configs
	some block in config.head.value.scenarios["fixed-seq-len"]
	some row in block["search-space"]
	lib.big(row.tp)
	row.tp > data.settings.custom.limits[config.head.value.runner]
	row["spec-decoding"] != "mtp"
	not input.configs["some-key"].base
}

findings contains object.union(_base, {"message": "x"}) if input.layout == "root"

_base := {"file": "a"}
`)
}

func TestFingerprintFollowsWhatAPackageReads(t *testing.T) {
	const reader = "package klaud.lifecycle.rules.mine\n\nimport data.team.lib\n\n" +
		"proposals contains {\"rank\": 45, \"action\": \"stop\", \"reason\": \"x\"} if lib.bad\n"
	const lib = "package team.lib\n\nbad if input.candidate.image == data.settings.custom.bad\n"
	fingerprint := func(t *testing.T, changed ...string) [32]byte {
		t.Helper()
		p := load(t, append([]string{"mine.rego", reader, "lib.rego", lib, "settings.yaml", "custom: {bad: a}"}, changed...)...)
		digest, err := p.Fingerprint([]string{"klaud.lifecycle"})
		if err != nil {
			t.Fatal(err)
		}
		return digest
	}
	before := fingerprint(t)
	for name, c := range map[string]struct {
		file, content string
		differs       bool
	}{
		"a budget":                   {"settings.yaml", "custom: {bad: a}\nlifecycle: {retries: {per_head: 9}}", true},
		"a custom value that's read": {"settings.yaml", "custom: {bad: b}", true},
		"a lifecycle rule's switch":  {"settings.yaml", "custom: {bad: a}\nrules: {lifecycle/ready: {severity: off}}", true},
		"a library that's read":      {"lib.rego", lib + "\nbad if input.pull.draft\n", true},
		"another custom value":       {"settings.yaml", "custom: {bad: a, other: 1}", false},
		"a check rule's severity":    {"settings.yaml", "custom: {bad: a}\nrules: {changelog/tail: {severity: off}}", false},
		"a check rule":               {"check.rego", "package klaud.rules.team.mine\n\nfindings contains \"x\" if input.pull.draft\n", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if differs := fingerprint(t, c.file, c.content) != before; differs != c.differs {
				t.Errorf("differs is %v", differs)
			}
		})
	}
}

func TestARankNeedsARule(t *testing.T) {
	_, err := Load(inMemory("settings.yaml", "ranks:\n  lifecycle/retry-infa: 91\n"))
	if err == nil || !strings.Contains(err.Error(), `settings.yaml:2:3: there is no rule "lifecycle/retry-infa"`) {
		t.Errorf("got %v", err)
	}
}
