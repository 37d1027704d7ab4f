package docs_test

import (
	"bufio"
	"io"
	"io/fs"
	"net"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock       = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	fileNameLine    = regexp.MustCompile(`^// (\w+\.go)\n`)
	measurement     = regexp.MustCompile(` *[\d.]+ (ms|MB)\b`)
	trailingComment = regexp.MustCompile(`(?m)(\S) +// .*$`)
	errorLine       = regexp.MustCompile(`(?m)^(onefile|judgeio|grundy): `)
	progressLines   = regexp.MustCompile(`(?m)^go: .*\n(\t.*\n)*`)
)

// cloneAndTest is the one block that is not run: the shell starts in a copy, and the tests are running now.
const cloneAndTest = "git clone https://" + module + "\ncd impartial\ngo test ./...\n"

// stepsOf returns a page's blocks, less the comments that follow code.
func stepsOf(page string) string {
	return trailingComment.ReplaceAllString(strings.Join(codeBlock.FindAllString(page, -1), "\n"), "$1")
}

func TestTranslationsShowTheSameSteps(t *testing.T) {
	for _, page := range matching(t, "../README.zh-CN.md", "*.zh-CN.md") {
		if original := strings.Replace(page, ".zh-CN", "", 1); stepsOf(readFile(t, page)) != stepsOf(readFile(t, original)) {
			t.Errorf("the blocks of %s are not those of %s", page, original)
		}
	}
}

// TestPagesDoWhatTheyShow follows each page from top to bottom, as a reader would.
func TestPagesDoWhatTheyShow(t *testing.T) {
	if os.Getenv("IMPARTIAL_FULL") == "" || testing.Short() {
		t.Skip("needs IMPARTIAL_FULL")
	}
	shell := newShell(t) // one for all: at a new path, Go would compile everything again
	for _, page := range pages(t) {
		text := readFile(t, page)
		if strings.Contains(page, ".zh-CN") || !strings.Contains(text, "```console") {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			shell.reset(t)
			for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
				switch language, body := block[1], block[2]; {
				case language == "console":
					for _, step := range strings.Split("\n"+body, "\n$ ")[1:] {
						command, shown, _ := strings.Cut(strings.ReplaceAll(step, "\\\n", ""), "\n")
						shell.expect(command, shown)
					}
				case language == "go" && fileNameLine.MatchString(body):
					name := fileNameLine.FindStringSubmatch(body)[1]
					must(t, os.WriteFile(filepath.Join(shell.dir, name), []byte(body), 0o666))
				case body != cloneAndTest:
					t.Errorf("a block that nothing checks:\n%s", block[0])
				}
			}
		})
	}
}

// A shell runs commands in a copy of the checkout. It has its own git settings,
// module cache and installed programs, and a module proxy that serves nothing.
type shell struct {
	t         *testing.T
	home, dir string
	env       []string
}

func newShell(t *testing.T) *shell {
	home := t.TempDir()
	s := &shell{t: t, home: home, dir: filepath.Join(home, "impartial")}
	for _, setting := range os.Environ() {
		if !strings.HasPrefix(setting, "GIT_") { // in a hook, these name the real repository
			s.env = append(s.env, setting)
		}
	}
	s.env = append(s.env,
		"PATH="+filepath.Join(home, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"),
		"GOBIN="+filepath.Join(home, "bin"),
		"GOMODCACHE="+filepath.Join(home, "modules"),
		"GOARCH=", "GOFLAGS=-modcacherw -ldflags=-w", "GOPROXY="+refusingProxy(t), "GOWORK=off",
		"GIT_CONFIG_GLOBAL="+filepath.Join(home, "gitconfig"), "GIT_ALLOW_PROTOCOL=file",
	)
	copyCheckout(t, s.dir)
	must(t, os.WriteFile(filepath.Join(home, "gitconfig"), []byte("[user]\nname = docs-test\nemail = docs-test\n"), 0o666))
	// An older git would ignore these settings, and the README's GIT_CONFIG_COUNT.
	if name, _ := s.run("git config --global user.name"); name != "docs-test\n" {
		t.Skip("needs sh and git 2.32")
	}
	s.expect("git init -q -b main && git add . && git commit -q -m copy", "")
	return s
}

// refusingProxy returns the address of a module proxy that refuses every
// request. GOPROXY=off would not do: with it, go get skips questions that a
// real proxy may refuse.
func refusingProxy(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0") // net/http would take longer to compile than this test runs
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			request := textproto.NewReader(bufio.NewReader(client))
			request.ReadLine()
			request.ReadMIMEHeader()
			io.WriteString(client, "HTTP/1.0 403 Forbidden\r\n\r\n")
			client.Close()
		}
	}()
	return "http://" + listener.Addr().String()
}

// reset undoes what the last page installed or saved in the checkout.
func (s *shell) reset(t *testing.T) {
	s.t, s.dir = t, filepath.Join(s.home, "impartial")
	s.expect("git clean -fdxq && rm -rf ../bin", "")
}

func copyCheckout(t *testing.T, to string) {
	must(t, fs.WalkDir(os.DirFS(".."), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path == ".git":
			return fs.SkipDir
		case entry.IsDir():
			return os.Mkdir(filepath.Join(to, path), 0o777)
		case entry.Type().IsRegular() && path != ".git":
			return os.WriteFile(filepath.Join(to, path), []byte(readFile(t, "../"+path)), 0o666)
		}
		return nil
	}))
}

// run returns a command's stdout and stderr, and follows its cd.
func (s *shell) run(line string) (output string, err error) {
	dirFile := filepath.Join(s.home, "dir")
	command := exec.Command("sh", "-c", line+` && pwd > "$0"`, dirFile)
	command.Dir, command.Env = s.dir, s.env
	text, err := command.CombinedOutput()
	if err != nil {
		return string(text), err
	}
	s.dir = strings.TrimSuffix(readFile(s.t, dirFile), "\n")
	return progressLines.ReplaceAllString(string(text), ""), nil
}

// expect lets a command fail only if what is shown is one of our error messages.
func (s *shell) expect(line, shown string) {
	s.t.Helper()
	output, err := s.run(line)
	steady := func(text string) string { return measurement.ReplaceAllString(strings.TrimRight(text, "\n"), " N $1") }
	if steady(output) != steady(shown) || (err != nil) != errorLine.MatchString(shown) {
		s.t.Fatalf("$ %s\n%s(error: %v)\nbut the page shows\n%s", line, output, err, shown)
	}
}
