//go:build ignore

// Package fmt only declares. The translator lowers each call to the packages
// format and scan, by the types of its operands.
package fmt

import "io"

type Stringer interface{ String() string }

func Print(a ...any) (int, error)
func Println(a ...any) (int, error)
func Printf(format string, a ...any) (int, error)
func Fprint(w io.Writer, a ...any) (int, error)
func Fprintln(w io.Writer, a ...any) (int, error)
func Fprintf(w io.Writer, format string, a ...any) (int, error)
func Sprint(a ...any) string
func Sprintln(a ...any) string
func Sprintf(format string, a ...any) string
func Errorf(format string, a ...any) error

func Scan(a ...any) (int, error)
func Scanln(a ...any) (int, error)
func Scanf(format string, a ...any) (int, error)
func Fscan(r io.Reader, a ...any) (int, error)
func Fscanln(r io.Reader, a ...any) (int, error)
func Fscanf(r io.Reader, format string, a ...any) (int, error)
func Sscan(text string, a ...any) (int, error)
func Sscanln(text string, a ...any) (int, error)
func Sscanf(text string, format string, a ...any) (int, error)
