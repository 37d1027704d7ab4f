//go:build go1.22

package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/impartial/impartial/judgeio/cmd/onefile/internal/gofile"
)

// A judge is what -judge sets. docs/submitting.md shows the same table.
type judge struct {
	name      string
	goVersion string // "" if it takes no Go
	assumed   bool   // its Go is not known, and is at least goVersion
	limit     int    // of the source, in bytes
	form      gofile.Form

	noPragma    bool // its GCC makes #pragma GCC optimize an error
	blanksCount bool // a blank at the end of a line is a Presentation Error
	isLoose     bool // its comparison ignores letter case and spacing
}

// defaultLimit is HUSTOJ's, and stands in where a judge's own is not known.
const defaultLimit = 65536

var judges = []judge{
	{name: "acwing", goVersion: "1.13.6", limit: defaultLimit},
	{name: "atcoder", goVersion: "1.25.1", limit: defaultLimit},
	{name: "codechef", goVersion: "1.13", assumed: true, limit: 50000},
	{name: "codeforces", goVersion: "1.22.2", limit: defaultLimit},
	{name: "cses", limit: 128000},
	{name: "hdu", limit: defaultLimit, blanksCount: true},
	{name: "kattis", goVersion: "1.24.3", limit: 131072, isLoose: true},
	{name: "lanqiao", goVersion: "1.13", assumed: true, limit: defaultLimit},
	{name: "leetcode", goVersion: "1.21", assumed: true, limit: defaultLimit, form: gofile.Functions},
	{name: "librarychecker", goVersion: "1.18.2", limit: 1 << 20},
	{name: "luogu", goVersion: "1.24.4", limit: defaultLimit, noPragma: true},
	{name: "nowcoder", goVersion: "1.14.4", limit: defaultLimit},
	{name: "poj", limit: defaultLimit},
	{name: "spoj", goVersion: "1.12.1", limit: 50000},
}

func findJudge(name string) (judge, error) {
	var names []string
	for _, j := range judges {
		if strings.EqualFold(j.name, name) {
			return j, nil
		}
		names = append(names, j.name)
	}
	return judge{}, fmt.Errorf("want one of %s", strings.Join(names, ", "))
}

// describeGo returns the judge's entry in the column Go.
func (j judge) describeGo() string {
	if j.assumed {
		return j.goVersion + " assumed"
	}
	return cmp.Or(j.goVersion, "none")
}

func judgeTable() string {
	const row = "  %-16s%-14s%v\n"
	table := fmt.Sprintf(row, "-judge", "Go", "-limit")
	for _, j := range judges {
		table += fmt.Sprintf(row, j.name, j.describeGo(), j.limit)
	}
	return table
}
