package tests

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"earpiece/engine"
	"earpiece/internal/dev/site"
)

// A clone is the folder of a copy of the project.
type clone string

// cloneProject commits the tree as it stands to a scratch repository, since it
// may have edits or be no checkout at all, and clones that by its file URL.
func cloneProject(t *testing.T) clone {
	t.Helper()
	root, err := site.Root()
	check(t, err)
	origin, dir := t.TempDir(), filepath.Join(t.TempDir(), "another folder")
	execute(t, origin, "git", "init", "--bare")
	inTree := []string{"--git-dir", origin, "--work-tree", root, "-c", "user.name=Test", "-c", "user.email=test@example.com"}
	execute(t, root, "git", append(inTree, "add", "--all")...)
	execute(t, root, "git", append(inTree, "commit", "--no-verify", "--no-gpg-sign", "--message", "Snapshot")...)
	execute(t, origin, "git", "clone", "file://"+origin, dir)

	// Borrowed packages, newer than the lock file, spare the test an install.
	check(t, os.Symlink(filepath.Join(root, "static/node_modules"), filepath.Join(dir, "static/node_modules")))
	check(t, os.Chtimes(filepath.Join(dir, "static/package-lock.json"), time.Time{}, time.Unix(0, 0)))
	return clone(dir)
}

func execute(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	// Git gives these to a hook that runs the tests, and they would lead back to the real repository.
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "GIT_") {
			cmd.Env = append(cmd.Env, variable)
		}
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
}

// edit changes the worker, and changes the program and the page in ways that checkEdited can see.
func (c clone) edit(t *testing.T) {
	t.Helper()
	worker, err := os.ReadFile(filepath.Join(string(c), "static/sw.js"))
	check(t, err)
	for name, content := range map[string]string{
		"edit_wasm.go":    `package main; import "syscall/js"; func init() { js.Global().Set("edited", true) }`,
		"static/edit.css": "body { --edited: yes }",
		"static/sw.js":    string(worker) + "// Edited.",
	} {
		check(t, os.WriteFile(filepath.Join(string(c), name), []byte(content), 0o644))
	}
}

// checkEdited checks which build the page and the program each come from.
func (b *tab) checkEdited(want bool) {
	b.t.Helper()
	var got struct{ Page, Program bool }
	b.eval(`({ page: Boolean(getComputedStyle(document.body).getPropertyValue("--edited")), program: "edited" in window })`, &got)
	if got.Page != want || got.Program != want {
		b.t.Errorf("from the edited build: %+v, want both %t", got, want)
	}
}

// serve runs the serve script, and returns the address that it listens on.
func (c clone) serve(t *testing.T, script, addr string) (listening string, stop func()) {
	t.Helper()
	cmd := exec.Command(script, "-addr", addr)
	cmd.Dir, cmd.Stderr = string(c), t.Output()
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	stop = func() {
		if cmd.ProcessState == nil {
			check(t, cmd.Process.Signal(os.Interrupt))
			check(t, cmd.Wait())
		}
	}
	t.Cleanup(stop)
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line), stop
}

func TestAClonePlaysAndOneReloadShowsAnEdit(t *testing.T) {
	t.Parallel()
	c, script := cloneProject(t), filepath.Join(t.TempDir(), "serve")
	execute(t, string(c), "go", "build", "-trimpath", "-o", script, "./scripts/serve") // "go run" passes on no signal.
	addr, stop := c.serve(t, script, "127.0.0.1:0")
	b := launch(t, onDisk(t, polyfill))
	b.home = "http://" + addr + "/"
	b.visit(floorOne(anySeed, engine.Coop))
	before := b.step()
	b.awaitOwnBuildKept()
	b.checkEdited(false)

	stop()
	c.edit(t)
	c.serve(t, script, addr)
	b.reload()
	b.checkEdited(true)
	b.checkRunIs(before)
	b.awaitOwnBuildKept() // The page fetches until then, and this server stops before it closes.
}
