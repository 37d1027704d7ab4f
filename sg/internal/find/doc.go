//go:build go1.22

// Package find looks for a formula that gives the answers of a table. The method
// is counterexample-guided inductive synthesis:
//
//  1. Enumerate terms bottom-up on a sample of rows, cheapest first. Of terms
//     with the same values keep one: observational equivalence (bank.go).
//  2. Look for the answers among those terms, among pairs of them by meeting in
//     the middle (match.go, laststeps.go), and in periodic tables (period.go).
//  3. Try a match on all rows. A counterexample joins the sample (search.go).
//  4. Where no one term fits, build a decision list by beam search
//     (decisionlist.go, openings.go), and allow exceptions among small numbers (views.go).
//  5. Simplify the fit (simplify.go). Trust it only if its description length
//     is far below that of the answers which it explains (trust.go, beyond.go).
//  6. Verify it on cases that the search has not seen: new ones, or reserved rows
//     (reserve.go). Counterexamples start another attempt (find.go).
//
// Where there is no formula, miss.go says what came closest.
//
// Steps 1 to 5 run in passes of growing effort (passes.go), which is counted in
// work and never in time.
//
// For example, a move takes 1 to k stones from a heap of n. The bank starts from
// the atoms n, k, 0, 1, 2 and so on, which cost 1 or 2. At cost 3 it adds k+1, and
// later drops 1+k, which has the same values. At cost 6 it adds n%(k+1) == 0, whose
// opposite gives each answer of the sample, and then of the table. That term takes
// about 10 bits to describe, and the answers of 480 rows take about 360.
package find
