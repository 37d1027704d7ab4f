//go:build go1.22

// Package child is the engine's side of //onefile:guess. Onefile builds a program
// from the user's rules, in which their loops call Step, the functions with a
// directive call themselves through Call, and main calls Main. That program writes
// lines of JSON to stdout, each a message.
package child

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/impartial/impartial/sg/internal/find"
	"github.com/impartial/impartial/sg/internal/oracle"
	"github.com/impartial/impartial/sg/internal/progress"
	"github.com/impartial/impartial/sg/internal/space"
	"github.com/impartial/impartial/sg/internal/table"
	"github.com/impartial/impartial/sg/internal/term"
)

// A request is what onefile asks for, in JSON.
type request struct {
	Package   string
	Taken     []string // names
	Constants []int64
	Watched   bool // a person waits for progress
	Functions []struct {
		Name       string
		Answer     table.Kind
		AnswerType string
		HasState   bool
		Hints      []table.Param
		Params     []struct { // but for those that are state
			space.Range
			Alphabet string
		}
	}
}

// A message is progress, or the result for one function, or at last the helpers.
type message struct {
	Function int
	Progress string

	Body, Comment string
	ReadsHint     []bool
	Warnings      []string

	Failure, Stack string
	Lead           []string

	Helpers string
}

// Functions are the code that belongs to one directive. Each takes the parameters
// with those that are state last, but States take only the others.
type Functions struct {
	Body       Function
	Condition  Function // may be nil
	States     []Function
	HintValues []Function
	Recursive  bool // Body may reach Call for this function
}

var messages = json.NewEncoder(os.Stdout)

// init runs before the user's initialisers, which may keep os.Stdin and os.Stdout.
// Their input is one byte, so that it shows if they read.
func init() {
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	var input *os.File
	os.Stdin, input, _ = os.Pipe()
	input.WriteString("\n")
	input.Close()
	stdin = os.Stdin

	debug.SetMaxStack(512 << 20)
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(maxMemory * 3 / 4)
	playing.Store(&play{})
	go watch(func(p *play, cause string) {
		if p.rules == nil {
			fail(0, errors.New("the initialisers "+cause))
		}
		fail(p.index, p.failure(p.Values, "the rules", &fault{cause: cause}))
	})
}

var stdin *os.File

// growth is from one rung of a ladder to the next. It may be steep, since any call can be abandoned.
const growth = 1.3

// Main finds each function's formula. resetVariables, unless it is nil, gives the
// user's variables the values that they had at the start.
func Main(requestJSON string, resetVariables func(), code ...Functions) {
	var asked request
	if err := json.Unmarshal([]byte(requestJSON), &asked); err != nil {
		panic(err)
	}
	playing.Store(nil)
	reset = resetVariables
	var oracles []*oracle.Oracle
	for i, function := range asked.Functions {
		o := &oracle.Oracle{Table: &table.Table{Name: function.Name, Answer: function.Answer, AnswerType: function.AnswerType, HasState: function.HasState}, Growth: growth, Generator: space.NewGenerator(1)}
		for _, param := range function.Params {
			if param.Kind == table.Text {
				param.Range = param.WithLetters(param.Alphabet)
			}
			o.Space = append(o.Space, param.Range)
			o.Table.Params = append(o.Table.Params, param.Param)
		}
		o.Table.Params = append(o.Table.Params, function.Hints...)
		o.Table.Limits, o.Constants = o.Space.Limits(), asked.Constants
		r := &rules{Functions: code[i], index: i, table: o.Table, free: len(o.Space), memo: map[string]entry{}}
		r.arguments = make([]table.Value, r.free+len(r.States))
		o.Rules, functions, oracles = r, append(functions, r), append(oracles, o)
	}
	file := term.NewFile(asked.Taken...)
	for i, o := range oracles {
		f, err := formulaOf(o, asked.Watched)
		if err != nil {
			fail(i, err)
		}
		messages.Encode(resultOf(i, o, f, file))
	}
	messages.Encode(message{Helpers: file.Source(asked.Package, "")})
}

func formulaOf(o *oracle.Oracle, watched bool) (*term.Formula, error) {
	watcher := io.Discard
	if watched {
		watcher = progressWriter{}
	}
	begin, stop := progress.Report(watcher, "onefile: "+o.Table.Name, time.Second)
	defer stop()
	begin("running the rules on small cases")
	err := o.Tabulate()
	if hasReadInput() {
		return nil, errors.New("the rules, or the start-up code that they need, read the input: pass what they read as parameters")
	}
	if err != nil {
		return nil, err
	}
	f, err := o.Formula(begin)
	var miss *find.Miss
	if errors.As(err, &miss) {
		miss.Lead = append(miss.Lead, adviceOn(o))
	}
	return f, err
}

type progressWriter struct{}

func (progressWriter) Write(line []byte) (int, error) {
	return len(line), messages.Encode(message{Progress: string(line)})
}

var inputIsIntact bool

func hasReadInput() bool {
	if !inputIsIntact {
		count, _ := stdin.Read(make([]byte, 1))
		inputIsIntact = count == 1
	}
	return !inputIsIntact
}

// searchable is about as many positions as a solver gets through in a second.
const searchable = 2e7

// adviceOn says what to do without a formula.
func adviceOn(o *oracle.Oracle) string {
	if o.Space.Count() > searchable {
		return "If you suspect a quantity, write a function f for it, and add hint(f) to the directive."
	}
	numbered := true
	for _, r := range o.Space {
		numbered = numbered && !r.IsList()
	}
	solver := map[[2]bool]string{
		{true, true}:   "sg.NewDenseSearch",
		{true, false}:  "sg.NewSearch",
		{false, true}:  "sg.Table for Grundy values, or sg.NewDenseMinimax for scores",
		{false, false}: "sg.NewGame for Grundy values, or sg.NewMinimax for scores",
	}[[2]bool{o.Table.Answer == table.Truth, numbered}]
	return "The limits are small enough to search: drop the directive, and use " + solver + "."
}

func resultOf(function int, o *oracle.Oracle, f *term.Formula, file *term.File) message {
	result := message{Function: function, Comment: term.Comment(f.Account()), Warnings: o.Warnings}
	var names []string
	for i, param := range o.Table.Params {
		if param.Hint {
			result.ReadsHint = append(result.ReadsHint, f.Reads(i))
		} else {
			names = append(names, param.Name)
		}
	}
	result.Body = file.Statements(f, names)
	return result
}

func fail(function int, err error) {
	m := message{Function: function, Failure: err.Error()}
	var miss *find.Miss
	var inRules failure
	if errors.As(err, &miss) {
		m.Failure, m.Lead = miss.Summary, miss.Lead
	} else if errors.As(err, &inRules) {
		m.Stack = inRules.stack
	}
	messages.Encode(m)
	os.Exit(0)
}
