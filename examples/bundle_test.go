package examples_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestBundlesPassTheirTestdata(t *testing.T) {
	onefile := filepath.Join(build(t, "../judgeio/cmd/onefile"), "onefile")
	eachExample(t, func(t *testing.T, name string) {
		oldest := "1.13"
		if strings.Contains(readFile(t, filepath.Join(name, "main.go")), "sg.NewGame") {
			oldest = "1.18"
		}
		bundle, err := exec.Command(onefile, "-go", oldest, name).Output()
		if forInstalledGo := mustRun(t, ".", onefile, name); err != nil || string(bundle) != forInstalledGo {
			t.Fatalf("the bundle for Go %s differs from that for the installed Go (%v)", oldest, err)
		}
		checkTestdata(t, name, compileAlone(t, string(bundle)))
	})
}
