//go:build go1.22

package lower

import (
	"go/types"
	"regexp"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/cxx"
	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/cppfile/source"
)

// scanPackage does the work of the Scan family.
const scanPackage = "internal/scan"

// scan writes a statement for each step, and returns the code of the results.
func (f *function) scan(call fmtCall) cxx.Code {
	for i, pointer := range call.operands {
		if !pointer.isFixed {
			call.operands[i] = f.temp(pointer) // in Scan(&n, &a[n]), n is the old one
		}
	}
	scanner := address(f.mutableTemp(f.newScanner(call)), true).code
	switch {
	case call.Layout == source.Formatted:
		f.scanFormat(scanner, call)
	case call.isSpread:
		list, i := call.operands[0], f.out.TempName()
		f.facts.Loops++
		f.out.Linef("for (Int $1 = 0; $1 < $2; $1++) $3;", i, lengthOf(list), f.unit.scanOperand(scanner, item(list, i, false), 'v'))
	default:
		for _, pointer := range call.operands {
			f.out.Do(f.unit.scanOperand(scanner, pointer, 'v'))
		}
	}
	return f.unit.callHelper(scanPackage, "Finish", scanner)
}

func (f *function) newScanner(call fmtCall) value {
	start, args := f.unit.helper(scanPackage, "OfStdin"), []cxx.Code{cxx.Int(int(call.Layout))}
	if call.Stream != source.Console {
		if start = f.unit.helper(scanPackage, "OfReader"); call.Stream == source.Text {
			start = f.unit.helper(scanPackage, "OfString")
		}
		args = append(args, f.unit.assignable(call.stream, source.SignatureOf(start.function.Type()).Params().At(1).Type()).owned())
	}
	return value{code: f.unit.invoke(start, args...), typ: source.ResultOf(source.SignatureOf(start.function.Type()))}
}

// formatSteps splits the text of a format into runs of spaces and single runes.
var formatSteps = regexp.MustCompile(`(?s)[ \t\r\n]+|.`)

func (f *function) scanFormat(scanner cxx.Code, call fmtCall) {
	verbs := parseFormat(call.format, "")
	checkOperandCount(call, verbs)
	for i, v := range verbs {
		if v.flags != "" || v.hasDot || v.width == "*" {
			source.Refuse("the verb %q for scanning", v)
		} else if at := strings.IndexFunc(v.before, isOddInFormat); at >= 0 {
			source.Refuse("%q in a format for scanning", []rune(v.before[at:])[0])
		}
		for _, step := range formatSteps.FindAllString(v.before, -1) {
			if strings.TrimSpace(step) != "" {
				f.out.Do(f.unit.callHelper(scanPackage, "Literal", scanner, cxx.Int(step[0])))
			} else {
				f.out.Do(f.unit.callHelper(scanPackage, "Spaces", scanner, cxx.Int(strings.Count(step, "\n")), cxx.Bool(!strings.HasSuffix(step, "\n"))))
			}
		}
		if v.width != "" {
			f.out.Do(f.unit.callHelper(scanPackage, "Limit", scanner, cxx.Word(v.width), cxx.Char(v.char)))
		}
		if v.char != 0 {
			f.out.Do(f.unit.scanOperand(scanner, call.operands[i], v.char))
		}
	}
}

func isOddInFormat(char rune) bool { return char > '~' || char == '\v' || char == '\f' }

func (u *unit) scanOperand(scanner cxx.Code, pointer value, char byte) cxx.Code {
	v := verb{char: char}
	if types.IsInterface(pointer.typ) {
		return u.dynamicScanner(pointer.typ, char).Call(pointer.owned(), scanner)
	}
	helper := ""
	if source.IsPointer(pointer.typ) {
		switch t := source.ElemOf(pointer.typ); {
		case u.program.IsBigPointer(pointer.typ) && v.isOneOf("vd"):
			return u.invoke(u.helper(scanPackage, "Big", pointer.typ), scanner, pointer.owned(), cxx.Char(char))
		case types.NewMethodSet(pointer.typ).Lookup(nil, "Scan") != nil:
		case source.IsInteger(t) && v.isOneOf("vdboxXc"):
			helper = "Integer"
		case source.IsFloat(t) && v.isOneOf("veEfFgG"):
			helper = "Float"
		case (source.IsString(t) || source.IsBytes(t) && types.Identical(source.ElemOf(t), byteType)) && v.isOneOf("vs"):
			helper = "Text"
		}
	}
	if helper == "" {
		source.Refuse("scanning into type %s with %s", source.Describe(pointer.typ), v)
	}
	return u.invoke(u.helper(scanPackage, helper, source.ElemOf(pointer.typ).Underlying()), scanner, pointer.owned(), cxx.Char(char))
}

func (u *unit) dynamicScanner(t types.Type, char byte) cxx.Code {
	return u.dispatcher(t, "scan "+string(char), func(d *dispatcher) {
		scanner := source.SignatureOf(u.helper(scanPackage, "Finish").function.Type()).Params().At(0).Type()
		d.declare(u, cxx.Word("void"), "scanAny", cxx.Format("$1 scanner", u.types.Parameter(scanner)))
		d.caseFor = func(t types.Type) cxx.Code {
			return cxx.Return(u.scanOperand(cxx.Word("scanner"), u.held(value{code: self}, t), char))
		}
		d.otherwise = cxx.Format(`panic("scanning into nil");`)
	})
}
