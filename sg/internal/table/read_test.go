//go:build go1.22

package table

import (
	"errors"
	"io"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadAsPeopleWriteIt(t *testing.T) {
	wantParams := []Param{{Name: "k"}, {Name: "boxes", Kind: List}, {Name: "row", Kind: Text}}
	wantRows := []*Row{
		{Values: []Value{{Number: 2}, {List: []int64{1, -3}}, {List: []int64{'0', ' ', ','}}}, Answer: 1},
		{Values: []Value{{Number: -1}, {}, {}}},
	}
	for _, text := range []string{
		"k boxes row wins\n2 [1 -3] \"0 ,\" true\n-1 [] \"\" false\n",
		"\uFEFFk boxes row wins\r\n\r\n2 [1 -3] \"0 ,\" YES\r\n \t\r\n-1 [] \"\" NO\r\n\x1a",
		"k boxes row wins\r2 [1 -3] \"0 ,\" true\r-1 [] \"\" false\r",
		"k\tboxes\trow\twins\n2\t(1, -3)\t'0 ,'\tTrue\n-1\t()\t''\tFalse",
		"\"k\",\"boxes\",\"row\",\"wins\"\n+2,{1,-3},\"\\x30 ,\",\"Win\"\n,,,\n-1;[ ];\"\";lose\n",
		"k，boxes\u3000row\u00a0wins\n2，[1，-3] \"0 ,\" First\n-1 [] \"\" Second\n2 [1 -3] \"0 ,\" first\n",
	} {
		got, err := Read(strings.NewReader(text))
		if err != nil || got.Name != "wins" || got.Answer != Truth || !reflect.DeepEqual(got.Params, wantParams) || !reflect.DeepEqual(got.Rows, wantRows) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestReadAsBruteForcesPrintIt(t *testing.T) {
	for want, forms := range map[string][]string{
		"n = 0: 5; n = 1: -1; ": {
			"0 5\n1 -1", "0: 5\n1:-1", "0 -> 5\n1 => -1", "sg[0]=5\nsg[1]=-1", "f(0) = 5, f(1) = -1,", "n=0, sg=5\nn=1, sg=-1", "n = 0 5\nn = 1 -1",
			"# it's n = 0..1\n0 5 # first\n1 -1", "n a(n)\n0 5\n1 -1", "\"n\",\"a(n)\"\n0,5\n1,-1", "n: sg\n0: 5\n1: -1",
		},
		"n = 2, k = 3: 1; n = 2, k = 4: 0; ": {"sg[2][3] = 1\nsg[2][4] = 0", "sg(2, 3)=1 sg(2, 4)=0", "2 3 N\n2 4 P", "2 3 Y\n2 4 N", "n=2 k=3 win\nn=2 k=4 lose"},
		"x = 2: 1; x = 3: 0; ":               {"x=2 wins=1\nx=3 wins=0"},
		"a = []: 0; a = [1 2]: 1; ":          {"a,f\n\"[]\",False\n\"[1, 2]\",True", "[] 0\n[1 2] 1", "f([]) = 0\nf([1, 2]) = 1"},
		`s = "()": 1; s = "#:": 0; `:         {`"()" YES` + "\n" + `"#:" NO`},
		`s = "()": 1; s = "[]": 0; `:         {`s f` + "\n" + `"()" 1` + "\n" + `"[]" 0`},
	} {
		for _, text := range forms {
			table, err := Read(strings.NewReader(text))
			got := ""
			for i := 0; err == nil && i < len(table.Rows); i++ {
				got += table.Describe(table.Rows[i]) + ": " + strconv.FormatInt(table.Rows[i].Answer, 10) + "; "
			}
			if got != want {
				t.Errorf("%q: got %s%v", text, got, err)
			}
		}
	}
}

func TestReadNamesThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"\n \n":                          "the input is empty",
		"0 1 2 3 0 1 2 3":                "line 1: with no header, a line of 8 may be answers alone, a grid, or lost positions: print every case",
		"0\n3\n6":                        "line 1: with no header, a line of 1 may be",
		"0 1 1":                          "may be a row or a grid of answers",
		"0 1 1\n1 1 0\n0 1 0":            "line 3: n = 0, k = 1 has another answer on line 1; if this is a grid, print",
		"0 1\n1 0\n0 1\n1 0\n0 1":        "may be a row or a grid of answers",
		"sg[0]=0\nsg[3]=0":               "may be only the lost positions",
		"1 2\n3 5\n4 7":                  "may be only the lost pairs",
		"0 P\n1 N\n2 Y":                  "N is ambiguous",
		"0 P\n1 N\n0 N":                  "line 3: n = 0 has another answer",
		"\nrange f":                      `line 2: the name "range" is no Go identifier`,
		"_ f":                            `the name "_" is no Go identifier`,
		"answer":                         "line 1: only one name",
		"n n f":                          `the name "n" is used twice`,
		"n len":                          "a function cannot be named len",
		"a b c d e f g h i answer":       "more than 8 parameters",
		"n k f\n1 2 3\n\n4 5":            "line 4: want 3 values, as the first line shows, but found 2",
		"n f\n1 2\n2 2\n1 3":             "line 4: n = 1 has another answer on line 2",
		"n f\n1 2\n[1] 2":                `line 3: n is "[1]", but a number in the first row`,
		"n f\n1 2\n2 true":               `line 3: f is "true": want integers in every row`,
		"n f\n1 Alice":                   `line 2: f is "Alice"`,
		"n f\n1 [1]":                     `line 2: f is "[1]"`,
		"n f\n1.5 2":                     `line 2: n: "1.5" is not a 64-bit integer`,
		"n f\n9223372036854775808 2":     "is not a 64-bit integer",
		"s f\n0110 2":                    `line 2: s: "0110" is not a 64-bit integer, a list such as [1 2] or text such as "01"`,
		"s f\n\"\\q\" 2":                 "has a bad escape",
		"s f\n\" 2":                      `s: "\"" is not`,
		"a f\n[1 x] 2":                   `line 2: a: "x" in a list is no 64-bit integer`,
		"a f\n[1 2 3":                    "but found 4",
		"s f\n'" + letters(1001) + "' 1": "line 2: s is longer than 1000",
		"s f\n" + letters(maxLineBytes):  "line 2: longer than 1048576 bytes",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.50q: got %v, want %s", text, err, want)
		}
	}
	if _, err := Read(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed read gives %v", err)
	}
}

func letters(count int) string { return strings.Repeat("a", count) }

func TestAddStopsAtTheLimits(t *testing.T) {
	for length, limit := range map[int]int{0: MaxRows, MaxLength: MaxNumbers} {
		table, row := Table{Params: []Param{{Name: "a", Kind: List}}}, &Row{Values: []Value{{List: make([]int64, length)}}}
		var err error
		for err == nil && len(table.Rows) <= MaxRows {
			err = table.Add(row)
		}
		if err == nil || len(table.Rows)*max(length, 1) != limit || !strings.Contains(err.Error(), strconv.Itoa(limit)) {
			t.Errorf("lists of %d: %d rows, then %v", length, len(table.Rows), err)
		}
	}
}
