package main

import (
	"testing"

	"github.com/impartial/impartial/sg"
)

func TestPatternMatchesTable(t *testing.T) {
	values := sg.Table(2000, func(heap int, g []int, add func(int)) {
		for rest := 0; rest < heap; rest++ {
			add(g[rest])
			if rest > 0 {
				add(g[rest] ^ g[heap-rest])
			}
		}
	})
	for heap, want := range values {
		if got := laskerGrundy(uint64(heap)); got != uint64(want) {
			t.Fatalf("heap %d: the pattern gives %d, the table %d", heap, got, want)
		}
	}
}
