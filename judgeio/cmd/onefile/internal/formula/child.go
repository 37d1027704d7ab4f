//go:build go1.22

package formula

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/load"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/reach"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/syntax"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/trial"
)

// A request and a message are those of sg/internal/child, which onefile cannot import.
type request struct {
	Package   string
	Taken     []string
	Constants []int64
	Watched   bool
	Functions []*game
}

type message struct {
	Function                int
	Progress, Body, Comment string
	ReadsHint               []bool
	Warnings, Lead          []string
	Failure, Stack, Helpers string
}

// The child's module lies below sg, so it may import sg's internal packages.
const goMod = "module %[1]s/sg/rules\ngo %s\nrequire %[1]s v0.0.0\nreplace %[1]s => %[3]q\n"

// runChild returns the result for each game, and a file with their helpers.
func (s *solution) runChild(o Options) (results []message, helpers string, err error) {
	clone, err := load.FindClone()
	if err != nil {
		return nil, "", s.program.ErrorAt(s.games[0].place, "%w", err)
	}
	source, origin, err := s.childSource(o.Watched)
	if err != nil {
		return nil, "", err
	}
	language := s.program.Toolchain.Language()
	recipe := trial.Go([]byte(source), language, func(int) string { return "" })
	recipe = recipe.InModule(fmt.Sprintf(goMod, load.Module, strings.TrimPrefix(language, "go"), clone))
	stdout, stderr := &receiver{print: o.Print}, &ending{}
	err = trial.With(func(w *trial.Workspace) error {
		child, err := w.Build(recipe)
		if err != nil {
			return err
		}
		w.Run(child, nil, stdout, stderr) // its messages tell how it ended
		return nil
	})
	if err != nil {
		return nil, "", err
	}
	results, last := stdout.messages, message{}
	if len(results) > 0 {
		last = results[len(results)-1]
	}
	if last.Helpers != "" {
		return results, last.Helpers, nil
	}
	if last.Failure == "" {
		last = stderr.crash(min(len(results), len(s.games)-1))
	}
	errs := []error{s.program.ErrorAt(cmp.Or(origin(last.Stack), s.games[last.Function].place), "%s", last.Failure)}
	for _, line := range last.Lead {
		errs = append(errs, errors.New(line))
	}
	return nil, "", errors.Join(errs...)
}

var stackFrame = regexp.MustCompile(`(?m)^\t(?:.*/)?main\.go:(\d+)`)

// childSource also returns a function that finds the user's own line in a stack trace.
func (s *solution) childSource(watched bool) (source string, origin func(stack string) token.Pos, err error) {
	rules, err := s.program.Revise(s.keeping(s.rules), "")
	if err != nil {
		return "", nil, err
	}
	bundle, err := gofile.Write(rules, reach.Find(rules), gofile.Options{Target: rules.Toolchain.Language(), Compact: true})
	if err != nil {
		return "", nil, err
	}
	in, err := newInstrumenter(rules, bundle.Text)
	if err != nil {
		return "", nil, err
	}
	origin = func(stack string) token.Pos {
		for _, frame := range stackFrame.FindAllStringSubmatch(stack, -1) {
			line, _ := strconv.Atoi(frame[1])
			pos := bundle.SourceOfLine(bundle.Text, line)
			isOwn := slices.ContainsFunc(rules.Main.Files, func(file *load.File) bool { return syntax.Contains(file, pos) })
			if isOwn && line <= bytes.Count(bundle.Text, []byte("\n")) {
				return pos
			}
		}
		return token.NoPos
	}
	asked, err := json.Marshal(request{s.program.Main.Types.Name(), s.takenNames(), s.constants(), watched, s.games})
	return in.source(s, asked), origin, err
}

// takenNames returns those that a formula's variables and helpers must avoid.
func (s *solution) takenNames() []string {
	names := s.program.Main.Types.Scope().Names()
	for _, file := range s.program.Main.Files {
		for _, spec := range file.Imports {
			imported := s.program.Info.PkgNameOf(spec)
			if imported.Name() == "." {
				names = append(names, syntax.ExportedNames(imported.Imported())...)
			} else if imported.Name() != imported.Imported().Name() || s.program.IsInlined(imported.Imported()) {
				names = append(names, imported.Name()) // the helpers' file may import the others again
			}
		}
	}
	for _, g := range s.games {
		ast.Inspect(g.decl.Type, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok {
				names = append(names, name.Name)
			}
			return true
		})
	}
	return names
}

// constants returns the numbers that the rules mention, at which a pattern may well change.
func (s *solution) constants() (numbers []int64) {
	const inEveryTable = 3
	for piece := range s.rules {
		ast.Inspect(piece.Node, func(node ast.Node) bool {
			e, _ := node.(ast.Expr)
			if value := s.program.Info.Types[e].Value; value != nil {
				if n, exact := constant.Int64Val(constant.ToInt(value)); exact && (n > inEveryTable || n < -inEveryTable) {
					numbers = append(numbers, n)
				}
			}
			return true
		})
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// A receiver is the child's stdout. It shows progress, and keeps the other messages.
type receiver struct {
	print    func(line string)
	unread   []byte
	messages []message
}

func (r *receiver) Write(more []byte) (int, error) {
	lines := bytes.Split(append(r.unread, more...), []byte("\n"))
	r.unread = lines[len(lines)-1]
	for _, line := range lines[:len(lines)-1] {
		var m message
		switch {
		case json.Unmarshal(line, &m) != nil: // the rules have written to the descriptor itself
		case m.Progress != "":
			r.print(m.Progress)
		default:
			r.messages = append(r.messages, m)
		}
	}
	return len(more), nil
}

// An ending keeps the last of the child's stderr, where the rules may print without end.
type ending struct{ text []byte }

func (e *ending) Write(more []byte) (int, error) {
	const kept = 1 << 16
	e.text = append(e.text, more...)
	if len(e.text) > 2*kept {
		e.text = slices.Clone(e.text[len(e.text)-kept:])
	}
	return len(more), nil
}

var crashLine = regexp.MustCompile(`(?s)(?:^|\n)((?:panic|fatal error): [^\n]{0,200})(.*)`)

// crash explains a child that has ended without a message.
func (e *ending) crash(function int) message {
	if match := crashLine.FindSubmatch(e.text); match != nil {
		return message{Function: function, Failure: "the rules, or their start-up code, crash: " + string(match[1]), Stack: string(match[2])}
	}
	return message{Function: function, Failure: "the rules end the program, as os.Exit does, or the system has killed it"}
}
