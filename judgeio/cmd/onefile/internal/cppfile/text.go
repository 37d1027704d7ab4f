//go:build go1.22

package cppfile

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// apply writes a call.
func apply(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

// template writes name<args>, as C++98 can read it.
func template(name string, args ...string) string {
	list := strings.Join(args, ", ")
	if strings.HasSuffix(list, ">") {
		list += " "
	}
	return name + "<" + list + ">"
}

var quotedPattern = regexp.MustCompile(`'(\\.|[^'])'|"(\\.|[^"])*"`)

// hasInfix reports whether code has an infix operator outside all brackets.
// Those stand between spaces, and a template's spaces follow a comma or a >.
func hasInfix(code string) bool {
	code = quotedPattern.ReplaceAllString(code, "s")
	depth := 0
	for i, char := range code {
		switch char {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		case ' ':
			if depth == 0 && code[i-1] != ',' && code[i-1] != '>' {
				return true
			}
		}
	}
	return false
}

// operand makes code safe beside an infix operator.
func operand(code string) string {
	if hasInfix(code) || code[0] == '!' {
		return "(" + code + ")"
	}
	return code
}

// primary makes code safe before a dot or a bracket, and after a prefix.
func primary(code string) string {
	if hasInfix(code) || strings.ContainsRune("*-!~", rune(code[0])) {
		return "(" + code + ")"
	}
	return code
}

// literal writes a constant of type t, without naming the type.
func literal(v constant.Value, t types.Type) string {
	switch {
	case isString(t):
		return quote(constant.StringVal(v))
	case isFloat(t):
		return floatLiteral(v)
	case isInteger(t):
		return integerLiteral(constant.ToInt(v))
	}
	return v.String()
}

func integerLiteral(v constant.Value) string {
	n, fits := constant.Int64Val(v)
	switch {
	case !fits:
		return v.ExactString() + "ULL"
	case n == math.MinInt64:
		return "(-9223372036854775807LL - 1)"
	case n < -math.MaxInt32 || n > math.MaxInt32:
		return v.ExactString() + "LL"
	}
	return v.ExactString()
}

// floatLiteral gives a long number all 17 digits: an x87 compiler may round it twice.
func floatLiteral(v constant.Value) string {
	x, _ := constant.Float64Val(constant.ToFloat(v))
	text := strconv.FormatFloat(x+0, 'g', -1, 64)
	if len(text) > 10 {
		text = strconv.FormatFloat(x, 'g', 17, 64)
	}
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

// quote writes a string literal, in ASCII and free of trigraphs.
func quote(s string) string {
	text := []byte{'"'}
	for i, char := range []byte(s) {
		switch {
		case char == '\n':
			text = append(text, `\n`...)
		case char == '"' || char == '\\' || char == '?' && i > 0 && s[i-1] == '?':
			text = append(text, '\\', char)
		case char < ' ' || char > '~':
			text = fmt.Appendf(text, `\%03o`, char)
		default:
			text = append(text, char)
		}
	}
	return string(text) + `"`
}

// unsafeComment matches what is not ASCII, or could join the next line to it.
var unsafeComment = regexp.MustCompile(`[^\t -~]|\\$|\?\?`)

func commentLines(group *ast.CommentGroup) (lines []string) {
	text := strings.TrimSpace(group.Text())
	for _, line := range strings.Split(text, "\n") {
		if text != "" && !unsafeComment.MatchString(line) {
			lines = append(lines, strings.TrimSpace("// "+line))
		}
	}
	return lines
}
