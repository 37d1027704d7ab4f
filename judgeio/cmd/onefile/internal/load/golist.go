//go:build go1.22

package load

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A listedPackage is what go list says of a package.
type listedPackage struct {
	ImportPath, Name, Dir, Export        string
	Standard                             bool
	GoFiles, CgoFiles, SFiles, SysoFiles []string
	Imports                              []string
	DefaultGODEBUG                       string
	Module                               *struct{ GoVersion, GoMod string }
	Error                                *struct{ Pos, Err string }
}

// A Toolchain is the go command, as it runs in one directory.
type Toolchain struct {
	dir                                           string
	GOVERSION, GOROOT, GOARCH, GOMOD, GO111MODULE string
}

func toolchainIn(dir string) (*Toolchain, error) {
	t := &Toolchain{dir: dir}
	output, err := t.run(nil, "env", "-json", "GOVERSION", "GOROOT", "GOARCH", "GOMOD", "GO111MODULE")
	if err == nil {
		err = json.Unmarshal(output, t)
	}
	if err == nil && version.Compare(t.Language(), "go1.19") < 0 {
		err = errors.New("the go command on the PATH is older than go1.19; use a current one, and name the judge's with -go")
	}
	return t, err
}

// Language returns the version of the installed Go, as "go1.22".
func (t *Toolchain) Language() string {
	return languageOf(t.GOVERSION)
}

// languageOf cuts a release such as "go1.22.3 X:rangefunc" down to "go1.22".
func languageOf(release string) string {
	release, _, _ = strings.Cut(strings.TrimPrefix(release, "devel "), " ")
	return version.Lang(release)
}

// checkableAs lowers a language version to the newest that our go/types knows.
func checkableAs(language string) string {
	if newest := languageOf(runtime.Version()); version.Compare(language, newest) > 0 {
		return newest
	}
	return language
}

// outdatesOnefile returns advice if Go has been upgraded since onefile was built.
func (t *Toolchain) outdatesOnefile() error {
	if built := checkableAs(t.Language()); built != t.Language() {
		return fmt.Errorf("this onefile was built with %s, and Go is now %s: install it again", built, t.Language())
	}
	return nil
}

func (t *Toolchain) run(env []string, args ...string) ([]byte, error) {
	var stderr strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = t.dir, &stderr
	command.Env = append(command.Environ(), env...)
	output, err := command.Output()
	if err != nil {
		return nil, errors.New(cmp.Or(stderr.String(), err.Error()))
	}
	return output, nil
}

func (t *Toolchain) list(env []string, args ...string) (packages []*listedPackage, err error) {
	output, err := t.run(env, append([]string{"list", "-e"}, args...)...)
	for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); {
		listed := new(listedPackage)
		err = decoder.Decode(listed)
		packages = append(packages, listed)
	}
	return packages, err
}

// listWithImports lists packages as if the overlay were on disk.
func (t *Toolchain) listWithImports(changes overlay, patterns ...string) ([]*listedPackage, error) {
	args := []string{"-deps", "-json=ImportPath,Name,Dir,Standard,GoFiles,CgoFiles,SFiles,SysoFiles,Imports,DefaultGODEBUG,Module,Error"}
	if len(changes) > 0 {
		dir, err := os.MkdirTemp("", "onefile")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		index, err := changes.save(dir)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay="+index)
	}
	// Without cgo, a file that needs it would be left out in silence.
	return t.list([]string{"CGO_ENABLED=1"}, slices.Concat(args, []string{"--"}, patterns)...)
}

// An overlay gives files another text, or with nil, hides them.
type overlay map[string][]byte

// save writes the overlay into dir, and returns the file to give to go list.
func (o overlay) save(dir string) (index string, err error) {
	replacements := map[string]string{}
	for path, text := range o {
		replacement := ""
		if text != nil {
			replacement = filepath.Join(dir, strconv.Itoa(len(replacements)))
			err = errors.Join(err, os.WriteFile(replacement, text, 0o600))
		}
		replacements[path] = replacement
	}
	text, _ := json.Marshal(map[string]any{"Replace": replacements})
	index = filepath.Join(dir, "overlay.json")
	return index, errors.Join(err, os.WriteFile(index, text, 0o600))
}

// displayPath shortens the path of a file below the current directory.
func displayPath(dir, name string) string {
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	here, _ := os.Getwd()
	if short, err := filepath.Rel(here, name); err == nil && filepath.IsLocal(short) {
		return short
	}
	return name
}
