package githubsim

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// gitStore is the bare repository. A fault sweep makes many thousands of calls, so refs are read
// and written as files, and git is asked about any set of commits only once.
type gitStore struct{ dir string }

// answers holds git's output by command. The commands name only SHAs, so it serves every Server.
var answers sync.Map

type gitAnswer struct {
	output string
	no     bool // exit status 1: a conflict, or not an ancestor
}

type commit struct {
	sha, tree, message string
	parents            []string
}

func openGitStore(dir, branch string) (gitStore, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return gitStore{}, err
	}
	g := gitStore{dir}
	if _, err := os.Stat(filepath.Join(dir, "reftable")); err == nil {
		return g, fmt.Errorf("githubsim: %s keeps its refs in a reftable, not in files", dir)
	}
	if _, err := os.Stat(filepath.Join(dir, "HEAD")); err == nil {
		return g, nil
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return g, err
	}
	_, err = g.run("", "init", "--bare", "--template=", "--initial-branch="+branch)
	return g, err
}

func (g gitStore) run(stdin string, args ...string) (string, error) {
	cmd := exec.CommandContext(context.Background(), "git", append([]string{"--git-dir", g.dir}, args...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "GIT_") })
	cmd.Env = append(cmd.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_DEFAULT_REF_FORMAT=files")
	cmd.Stdin = strings.NewReader(stdin)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("githubsim: git %s: %w: %s", args[0], err, strings.TrimSpace(stderr.String()))
	}
	return string(output), err
}

func (g gitStore) ask(args ...string) (gitAnswer, error) {
	key := strings.Join(args, " ")
	if known, ok := answers.Load(key); ok {
		answer, _ := known.(gitAnswer)
		return answer, nil
	}
	output, err := g.run("", args...)
	answer := gitAnswer{output: output}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		answer.no, err = true, nil
	}
	if err == nil {
		answers.Store(key, answer)
	}
	return answer, err
}

// refs returns every ref's SHA by its full name.
func (g gitStore) refs() (map[string]string, error) {
	refs := map[string]string{}
	files := os.DirFS(g.dir)
	packed, _ := fs.ReadFile(files, "packed-refs") // usually absent
	for line := range strings.Lines(string(packed)) {
		if sha, name, ok := strings.Cut(strings.TrimSpace(line), " "); ok && sha != "#" {
			refs[name] = sha
		}
	}
	return refs, fs.WalkDir(files, "refs", func(name string, entry fs.DirEntry, err error) error {
		var sha []byte
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, ".lock") {
			if sha, err = fs.ReadFile(files, name); err == nil {
				refs[name] = strings.TrimSpace(string(sha))
			}
		}
		if errors.Is(err, fs.ErrNotExist) { // a client is deleting it
			return nil
		}
		return err
	})
}

// setRef moves a ref that only the Server writes.
func (g gitStore) setRef(name, sha string) error {
	file := filepath.Join(g.dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
		return err
	}
	if err := os.WriteFile(file+".lock", []byte(sha+"\n"), 0o600); err != nil {
		return err
	}
	return os.Rename(file+".lock", file)
}

// commits returns what head has and base lacks, oldest first.
func (g gitStore) commits(base, head string) ([]commit, error) {
	const fields = 4
	answer, err := g.ask("log", "-z", "--reverse", "--topo-order", "--format=%H%n%T%n%P%n%B", base+".."+head)
	var commits []commit
	for record := range strings.SplitSeq(answer.output, "\x00") {
		if f := strings.SplitN(record, "\n", fields); len(f) == fields {
			commits = append(commits, commit{sha: f[0], tree: f[1], parents: strings.Fields(f[2]), message: strings.TrimRight(f[3], "\n")})
		}
	}
	return commits, err
}

// changed returns the paths that head changes since it left base.
func (g gitStore) changed(base, head string) ([]string, error) {
	answer, err := g.ask("diff", "--name-only", "--no-renames", "-z", base+"..."+head)
	return strings.FieldsFunc(answer.output, func(r rune) bool { return r == 0 }), err
}

func (g gitStore) conflicts(base, head string) (bool, error) {
	answer, err := g.ask("merge-tree", "--write-tree", "--no-messages", base, head)
	return answer.no, err
}

func (g gitStore) has(sha string) bool {
	_, err := g.run("", "cat-file", "-e", "--end-of-options", sha+"^{commit}")
	return err == nil
}
