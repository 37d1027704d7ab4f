package sg

// OctalTableWithPackedBound is Table, but leaves the fast path at small values.
// It also returns how many heaps took the plain way.
func OctalTableWithPackedBound(game Octal, n, bound int) (values []int, plainHeaps int) {
	solver := newOctalSolver(game)
	solver.packedBound = bound
	solver.extendTo(n)
	return solver.values, solver.plain.round
}
