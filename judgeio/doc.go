// Package judgeio reads and writes the text of programming contests, fast and
// with every token checked. Most programs need only Run.
//
// Input streams through a fixed buffer, and the reader never waits for more
// bytes than the current token needs, so interactive problems work unchanged.
//
// Tokens are separated by Unicode white space, which includes the no-break and
// full-width spaces of a sample copied from a web page. CRLF, a UTF-8 byte
// order mark, a missing last newline and a closing Ctrl-Z make no difference.
// Numbers are decimal and may carry a sign: "+5" is 5 and "010" is 10.
// A line ends with LF, CRLF or a lone CR. For each shape of input:
//
//	a count, then heaps     in.Naturals(in.Count())
//	cases to the end        for in.More() { ... }
//	a count, then a grid    in.Lines(in.Count())
//	lines to the end        for in.MoreLines() { line := in.Line() ... }
//	a row of any length     for in.MoreOnLine() { x := in.Int() ... }
//	any other format        fmt.Fscanf(in, " %d:%d", &hour, &minute)
//
// Bad input never yields a number. The reader panics with an *InputError,
// which Run turns into one line on stderr and exit status 1:
//
//	judgeio: line 3: "12x" is not an integer
//
// A Reader or Writer is for one goroutine. Every example uses this package;
// aplusb shows the fastest calls and abc278g an interactive problem.
package judgeio
