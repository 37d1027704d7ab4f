package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/impartial/impartial/sg"
)

const (
	defaultHeaps, maxHeaps = 100, 1000000
	defaultSide, maxSide   = 12, 1000
	defaultLimit, maxLimit = 20000, 30000000
)

// parseArguments returns the work that args ask for, or why they are bad.
func parseArguments(args []string) (show func(display), err error) {
	words, flags, err := splitFlags(args)
	if err != nil {
		return nil, err
	}
	if len(words) == 0 {
		return nil, errors.New("want subtract, octal or grid; see grundy -h")
	}
	switch command, operands := words[0], words[1:]; command {
	case "help":
		return nil, flag.ErrHelp
	case "subtract":
		return parseHeapCommand(parseTakes, operands, flags)
	case "octal":
		return parseHeapCommand(parseCode, operands, flags)
	case "grid":
		return parseGridCommand(operands, flags)
	default:
		return nil, fmt.Errorf("unknown command %.40q: want subtract, octal or grid", command)
	}
}

// flagValues holds the text of the flags that were given, by name.
type flagValues map[string]string

// splitFlags is not package flag, which stops at the first operand and would
// report a negative take as an unknown flag.
func splitFlags(args []string) (words []string, flags flagValues, err error) {
	flags = flagValues{}
	for i := 0; i < len(args); i++ {
		name, value, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		switch {
		case !strings.HasPrefix(args[i], "-") || name == "" || unicode.IsDigit(rune(name[0])):
			words = append(words, args[i])
		case name == "h" || name == "help":
			return nil, nil, flag.ErrHelp
		case name != "n" && name != "limit":
			return nil, nil, fmt.Errorf("unknown flag %.40q: want -n or -limit", args[i])
		case hasValue:
			flags[name] = value
		case i+1 == len(args):
			return nil, nil, fmt.Errorf("-%s needs a number", name)
		default:
			i++
			flags[name] = args[i]
		}
	}
	return words, flags, nil
}

func (f flagValues) number(name string, fallback, most int) (int, error) {
	if text, given := f[name]; given {
		return parseNumber("-"+name, text, 0, most)
	}
	return fallback, nil
}

func parseNumber(what, text string, least, most int) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s %.40q is not an integer from %d to %d", what, text, least, most)
	}
	return number, nil
}

// parseList reads numbers between spaces and commas, Chinese ones included.
func parseList(what, text string, least int) (numbers []int, err error) {
	separates := func(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(",，、", char) }
	for _, field := range strings.FieldsFunc(text, separates) {
		number, err := parseNumber(what, field, least, math.MaxInt32)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

func parseHeapCommand(parseGame func([]string) (heapGame, error), operands []string, flags flagValues) (func(display), error) {
	game, err := parseGame(operands)
	if err != nil {
		return nil, err
	}
	n, err := flags.number("n", defaultHeaps, maxHeaps)
	if err != nil {
		return nil, err
	}
	limit, err := flags.number("limit", defaultLimit, maxLimit)
	if limit < n {
		limit = n
	}
	return func(d display) { d.showHeaps(game, n, limit) }, err
}

func parseTakes(operands []string) (heapGame, error) {
	takes, err := parseList("take", strings.Join(operands, " "), 1)
	if err == nil && len(takes) == 0 {
		err = errors.New("subtract needs takes, such as 1,3,4")
	}
	return subtraction(takes), err
}

func parseCode(operands []string) (heapGame, error) {
	if len(operands) != 1 {
		return nil, errors.New("octal needs one code, such as .137")
	}
	game, err := sg.ParseOctal(strings.TrimSpace(operands[0]))
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "sg: "))
	}
	return game, nil
}

func parseGridCommand(operands []string, flags flagValues) (func(display), error) {
	if _, given := flags["limit"]; given {
		return nil, errors.New("grid has no period, so it takes no -limit")
	}
	var numbers []int
	for _, field := range strings.Fields(strings.Join(operands, " ")) {
		some, err := parseList("step", field, 0)
		if err != nil {
			return nil, err
		}
		if len(numbers)%2+len(some) > 2 {
			return nil, fmt.Errorf("steps do not pair up at %.40q: want pairs such as 0,1 1,0", field)
		}
		numbers = append(numbers, some...)
	}
	if len(numbers) == 0 || len(numbers)%2 == 1 {
		return nil, errors.New("grid needs pairs of numbers, such as 0,1 1,0 1,1")
	}
	var steps []step
	for ; len(numbers) > 0; numbers = numbers[2:] {
		if numbers[0] == 0 && numbers[1] == 0 {
			return nil, errors.New("the step 0,0 does not move the token")
		}
		steps = append(steps, step{up: numbers[0], left: numbers[1]})
	}
	n, err := flags.number("n", defaultSide, maxSide)
	return func(d display) { d.showGrid(steps, n) }, err
}
