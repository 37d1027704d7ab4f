//go:build go1.22

package trial

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// TestMain stands in for a solution, which does what its input says.
func TestMain(m *testing.M) {
	if os.Getenv("TRIAL_SOLUTION") == "" {
		os.Exit(m.Run())
	}
	var order string
	switch fmt.Scan(&order); order {
	case "hang":
		time.Sleep(time.Hour)
	case "flood":
		for chunk := make([]byte, 1<<20); ; {
			os.Stdout.Write(chunk)
		}
	case "panic":
		println("debugging")
		panic("boom")
	case "fail":
		println("debugging\nbad input")
		defer os.Exit(1)
	}
	fmt.Println("yes")
}

func TestVerdicts(t *testing.T) {
	t.Setenv("TRIAL_SOLUTION", "1")
	for order, want := range map[string]string{
		"pass":  "ok",
		"hang":  "time limit exceeded",
		"flood": "too much output",
		"panic": "run-time error: exit status 2: panic: boom",
		"fail":  "run-time error: exit status 1: bad input",
		"lost":  "open ",
	} {
		dir, limit := t.TempDir(), time.Minute
		os.WriteFile(filepath.Join(dir, "a.in"), []byte(order), 0o666)
		if order != "lost" {
			os.WriteFile(filepath.Join(dir, "a.out"), []byte("yes"), 0o666)
		}
		if order == "hang" {
			limit = 50 * time.Millisecond
		}
		cases, _ := FindCases(dir)
		var report string
		err := Test(context.Background(), os.Args[0], cases, limit, func(line string) { report += line })
		if (err == nil) != (want == "ok") || !strings.Contains(report, " ms): "+want) {
			t.Errorf("%s: %q, error %v; want %q", order, report, err, want)
		}
	}
}

func TestCompare(t *testing.T) {
	long := strings.Repeat("x", 100)
	for _, c := range []struct{ got, want, fault string }{
		{"1 2 \n3\n", "\uFEFF1 2\t\r\n3\r\n\r\n", "<nil>"},
		{"", "\n", "<nil>"},
		{"1\r\n2", "1\r2\r", "<nil>"},
		{"1\n 2\n", "1\n2\n", `line 2 is " 2", want "2"`},
		{"1\n\n2\n", "1\n2\n", `line 2 is "", want "2"`},
		{"1\n", "1\n2\n", `line 2 is the end of the output, want "2"`},
		{"1\n2\n", "1\n", `line 2 is "2", want the end of the output`},
		{long + "a" + long, long + "b", `is ..."` + long[:30] + "a" + long[:29] + `"..., want ..."` + long[:30] + `b"`},
	} {
		if fault := fmt.Sprint(compare(c.got, c.want)); !strings.HasSuffix(fault, c.fault) {
			t.Errorf("compare(%q, %q) = %s, want %s", c.got, c.want, fault, c.fault)
		}
	}
}
