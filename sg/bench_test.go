package sg_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/impartial/impartial/sg"
)

func BenchmarkOctalTable(b *testing.B) {
	for _, c := range []struct {
		code string
		n    int
	}{{".16", 520000}, {".56", 660000}, {".127", 100000}, {".6", 200000}, {".007", 50000}} {
		repeat(b, c.code, func() { sg.MustOctal(c.code).Table(c.n) })
	}
}

func repeat(b *testing.B, name string, work func()) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; i < b.N; i++ {
			work()
		}
	})
}

func BenchmarkGraph(b *testing.B) {
	const n = 1000000
	random := rand.New(rand.NewSource(1))
	cyclic, acyclic := make([][]int, n), make([][]int, n)
	for edges := 0; edges < 5*n; {
		if from, to := random.Intn(n), random.Intn(n); from != to {
			cyclic[from] = append(cyclic[from], to)
			if from < to {
				from, to = to, from
			}
			acyclic[from] = append(acyclic[from], to)
			edges++
		}
	}
	repeat(b, "cyclic", func() { sg.NewGraph(cyclic).Solve() })
	repeat(b, "acyclic", func() { sg.NewGraph(acyclic).Solve() })
}

func BenchmarkSubtractionWins(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	for _, largest := range []int{100, 1000000} {
		takes := append(random.Perm(largest - 1)[:99], -1)
		for i := range takes {
			takes[i] += 2
		}
		repeat(b, fmt.Sprint("takes-to-", largest), func() { sg.SubtractionWins(takes, 1000000) })
	}
}
