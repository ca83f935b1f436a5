package link_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

// appFolder has a space, as has the folder of the SDKs, so that every printed command needs its quoting.
const appFolder = "my app"

// user is somebody with a repository, a program in it, and a shell.
type user struct {
	t        *testing.T
	top, app string
	env      []string
}

func newUser(t *testing.T) *user {
	t.Helper()
	top := t.TempDir()
	toolchain.Run(t, top, "git", "init", "--quiet")
	return &user{t: t, top: top, app: filepath.Join(top, appFolder), env: os.Environ()}
}

func (u *user) addToPath(dir string) {
	u.env = append(u.env, "PATH="+dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

// write saves a file at a path from the program's folder.
func (u *user) write(name, content string) {
	u.t.Helper()
	golden.Tree{filepath.Join(appFolder, name): content}.Write(u.t, u.top)
}

// copy saves one of the files of a program that uses no SDK yet.
func (u *user) copy(name string) { u.write(name, fixture(u.t, "manifests.txtar", name)) }

var otherMark = regexp.MustCompile(`(//|#) other: `)

func (u *user) writeProgram(name, class string, hasOther bool) {
	source := strings.ReplaceAll(fixture(u.t, "programs.txtar", name), "CLASS", class)
	if hasOther {
		source = otherMark.ReplaceAllString(source, "")
	}
	u.write(name, source)
}

func (u *user) command(dir string, words ...string) *exec.Cmd {
	// env finds the program on the user's PATH, where package exec would use the test's.
	cmd := exec.CommandContext(u.t.Context(), "env", words...)
	cmd.Dir = dir
	cmd.Env = append([]string(nil), u.env...)
	return cmd
}

func (u *user) shell(dir, line string) string {
	u.t.Helper()
	return toolchain.Output(u.t, u.command(dir, "sh", "-c", line))
}

// generate writes a local SDK, and returns what gen printed.
func (u *user) generate(dir, schema, out string, flags ...string) string {
	u.t.Helper()
	words := []string{toolchain.Gen(u.t), "sdk", schema, "--local", "--out", out, "--schema-dir", testdata("packages")}
	return toolchain.Output(u.t, u.command(dir, append(words, flags...)...))
}

var (
	printedCommand = regexp.MustCompile(`(?m)run:\n    (.*)$`)
	// printedEdit has a file, the innermost element that is named, and the lines to add.
	printedEdit = regexp.MustCompile(`(?m)add to (.*), inside .*(<\w+>).*:\n((?:    .*\n)+)`)
)

// follow does exactly what gen printed.
func (u *user) follow(dir, printed string) {
	u.t.Helper()
	u.t.Log(printed)
	for _, edit := range printedEdit.FindAllStringSubmatch(printed, -1) {
		path := filepath.Join(dir, edit[1])
		edited := strings.Replace(read(u.t, path), edit[2], edit[2]+"\n"+edit[3], 1)
		golden.Tree{filepath.Base(path): edited}.Write(u.t, filepath.Dir(path))
	}
	for _, command := range printedCommand.FindAllStringSubmatch(printed, -1) {
		u.shell(dir, command[1])
	}
}

// mustSend runs the program, and looks for some lines among its requests.
func (u *user) mustSend(words []string, lines ...string) {
	u.t.Helper()
	sent := wire.Sent(u.t, u.command(u.app, words...))
	for _, line := range lines {
		if !strings.Contains(sent, line) {
			u.t.Fatalf("the program's requests lack %s:\n%s", line, sent)
		}
	}
}

func testdata(name string) string { return toolchain.Repo("tests", "link", "testdata", name) }

func fixture(t *testing.T, archive, name string) string {
	t.Helper()
	for _, file := range txtar.Parse([]byte(read(t, testdata(archive)))).Files {
		if file.Name == name {
			return string(file.Data)
		}
	}
	t.Fatalf("%s has no %s", archive, name)
	return ""
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
