//go:build go1.22

package main

import (
	"cmp"
	"fmt"
	"go/version"
	"os"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/oldgo"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
)

// A language is one that the file can be written in.
type language struct {
	write    func(j job, compact bool) ([]byte, error)
	compiler func(j job) trial.Compiler
}

func (opts options) language() language {
	if opts.cpp {
		return language{writeCpp, cppCompiler}
	}
	return language{writeGo, goCompiler}
}

func writeGo(j job, compact bool) ([]byte, error) {
	target := cmp.Or(j.target, j.program.Toolchain.Language())
	if j.orNewer {
		j.warn(fmt.Sprintf("%s's version of Go is not known, so %s is assumed; -go sets it", j.judge.name, j.judge.goVersion))
	}
	file, err := gofile.Write(j.program, j.used, gofile.Options{Form: j.form, Target: target, OrNewer: j.orNewer, Compact: compact})
	if err != nil {
		return nil, err
	}
	if err := oldgo.Check(j.program, j.used, file, target, j.warn); err != nil {
		return nil, j.hintAtCpp(err)
	}
	return file.Text, nil
}

// goCompiler comes as close to the judge's Go as the installed one can.
func goCompiler(j job) trial.Compiler {
	if installed := j.program.Toolchain.Language(); j.target == "" || version.Compare(installed, j.target) < 0 {
		return trial.Go(installed)
	}
	return trial.Go(j.target)
}

func writeCpp(j job, compact bool) ([]byte, error) {
	return cppfile.Translate(j.program, j.used, compact)
}

func cppCompiler(job) trial.Compiler { return trial.Cpp(os.Getenv("CXX")) }

// hintAtCpp adds the way out to an old Go's refusal, if it would work.
func (j job) hintAtCpp(refusal error) error {
	if j.form == gofile.Whole {
		if _, err := writeCpp(j, true); err == nil {
			return fmt.Errorf("%w; add -cpp to submit it as C++", refusal)
		}
	}
	return refusal
}
