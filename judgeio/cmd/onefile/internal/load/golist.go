//go:build go1.22

package load

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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
	dir                              string
	GOVERSION, GOROOT, GOARCH, GOMOD string
}

func toolchainIn(dir string) (*Toolchain, error) {
	t := &Toolchain{dir: dir}
	output, err := t.run(nil, "env", "-json", "GOVERSION", "GOROOT", "GOARCH", "GOMOD")
	if err != nil {
		return nil, err
	}
	return t, json.Unmarshal(output, t)
}

// Language returns the version of the installed Go, as "go1.22".
func (t *Toolchain) Language() string {
	return languageOf(t.GOVERSION)
}

// languageOf cuts a release such as "go1.22.3 X:rangefunc" down to "go1.22".
func languageOf(release string) string {
	return version.Lang(strings.Fields(strings.TrimPrefix(release, "devel "))[0])
}

// checkableAs lowers a language version to the newest that our go/types knows.
func checkableAs(language string) string {
	if newest := languageOf(runtime.Version()); version.Compare(language, newest) > 0 {
		return newest
	}
	return language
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

func (t *Toolchain) listWithImports(patterns ...string) ([]*listedPackage, error) {
	const fields = "-json=ImportPath,Name,Dir,Standard,GoFiles,CgoFiles,SFiles,SysoFiles,Imports,DefaultGODEBUG,Module,Error"
	// Without cgo, a file that needs it would be left out in silence.
	return t.list([]string{"CGO_ENABLED=1"}, append([]string{"-deps", fields, "--"}, patterns...)...)
}

// searchDirs returns the current directory, then the one that onefile was built in.
func searchDirs() []string {
	here, _ := os.Getwd()
	if _, source, _, _ := runtime.Caller(0); filepath.IsAbs(source) {
		if _, err := os.Stat(source); err == nil {
			return []string{here, filepath.Dir(source)}
		}
	}
	return []string{here}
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
