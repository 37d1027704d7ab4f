package sg

// OctalTableWithPackedBound is Table, but leaves the fast path at small values.
func OctalTableWithPackedBound(game Octal, n, bound int) []int {
	solver := newOctalSolver(game)
	solver.packedBound = bound
	solver.extendTo(n)
	return solver.values
}
