//go:build go1.22

package formula

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"regexp"
)

// A quantity is what a limit can bound: n, len(a) or a[i].
type quantity struct {
	*param
	isLength bool
}

func (q quantity) String() string {
	switch {
	case q.isLength:
		return "len(" + q.Name + ")"
	case q.Kind == list:
		return q.Name + "[i]"
	}
	return q.Name
}

// An interval is what is known of a quantity so far.
type interval struct{ low, high constant.Value }

func (g *game) quantityOf(c clause) (q quantity, ok bool) {
	switch e := c.Expr.(type) {
	case *ast.CallExpr:
		if c.part(e.Fun).String() == "len" && len(e.Args) == 1 {
			q = quantity{g.paramNamed(e.Args[0]), true}
		}
		return q, q.param != nil && q.Kind >= list
	case *ast.IndexExpr:
		q.param = g.paramNamed(e.X)
		return q, q.param != nil && q.Kind == list && c.part(e.Index).String() == "i"
	}
	q.param = g.paramNamed(c.Expr)
	return q, q.param != nil && q.Kind == number
}

// limitOf returns the value of an integer constant that fits an int64, or nil.
func (g *game) limitOf(c clause) constant.Value {
	value := constant.ToInt(g.constantOf(c.Expr))
	if _, exact := constant.Int64Val(value); !exact {
		return nil
	}
	return value
}

var power = regexp.MustCompile(`\b(10|2)\s*\^\s*\d`)

// readLimits bounds each quantity by the constants and by the other quantities
// that it is compared with. The links that bounds cannot express become conditions.
func (g *game) readLimits(links []link) error {
	g.limits = map[quantity]interval{}
	for _, l := range links {
		if power.MatchString(l.whole().String()) {
			return g.program.ErrorAt(l.x.Pos(), "in Go ^ is xor, not a power: write 1e9 or 1<<30")
		}
		if !g.isLimit(l) && !g.isLimit(l.mirrored()) && !g.joinsLengths(l) {
			g.conditions = append(g.conditions, g.conditionOf(l))
		}
	}
	for range len(links) { // enough for a bound to travel along any chain
		for _, l := range links {
			g.tighten(l)
			g.tighten(l.mirrored())
		}
	}
	return nil
}

// conditionOf lets a statement's k <= n compare an int with an int64.
func (g *game) conditionOf(l link) clause {
	condition := l.whole()
	_, xOK := g.quantityOf(l.x)
	_, yOK := g.quantityOf(l.y)
	if xOK && yOK {
		condition.code = fmt.Sprintf("int64(%s) %s int64(%s)", l.x, l.op, l.y)
	}
	return condition
}

func (g *game) isLimit(l link) bool {
	q, ok := g.quantityOf(l.x)
	return ok && q.start == nil && l.op != token.NEQ && g.limitOf(l.y) != nil
}

// joinsLengths puts the lists of len(a) == len(b) in one group.
func (g *game) joinsLengths(l link) bool {
	x, xOK := g.quantityOf(l.x)
	y, yOK := g.quantityOf(l.y)
	if !xOK || !yOK || !x.isLength || !y.isLength || l.op != token.EQL || x.start != nil || y.start != nil {
		return false
	}
	group, old := cmp.Or(x.Group, int(l.x.Pos())), y.Group
	for _, p := range g.all {
		if p == x.param || p == y.param || old != 0 && p.Group == old {
			p.Group = group
		}
	}
	return true
}

// tighten bounds the left side of a link by the right.
func (g *game) tighten(l link) {
	x, ok := g.quantityOf(l.x)
	if !ok {
		return
	}
	limit := g.limitOf(l.y)
	other := interval{limit, limit}
	if y, ok := g.quantityOf(l.y); ok {
		other = g.limits[y]
	}
	known := g.limits[x]
	switch l.op {
	case token.LSS:
		known.high = tighter(known.high, token.LSS, other.high, -1)
	case token.LEQ:
		known.high = tighter(known.high, token.LSS, other.high, 0)
	case token.GTR:
		known.low = tighter(known.low, token.GTR, other.low, 1)
	case token.GEQ:
		known.low = tighter(known.low, token.GTR, other.low, 0)
	case token.EQL:
		known = interval{tighter(known.low, token.GTR, other.low, 0), tighter(known.high, token.LSS, other.high, 0)}
	}
	g.limits[x] = known
}

// tighter returns bound+offset if that lies on this side of old. Nil is no bound.
func tighter(old constant.Value, side token.Token, bound constant.Value, offset int64) constant.Value {
	if bound == nil {
		return old
	}
	bound = constant.BinaryOp(bound, token.ADD, constant.MakeInt64(offset))
	if old == nil || constant.Compare(bound, side, old) {
		return bound
	}
	return old
}

// settleLimits gives each parameter its limits, or reports one that is missing or empty.
func (g *game) settleLimits() (err error) {
	for _, p := range g.Params {
		switch p.Kind {
		case truth:
			p.High = 1
		case text:
			if p.Alphabet == "" {
				err = fmt.Errorf(`%s needs its letters, as in letters(%[1]s, "01")`, p.Name)
			}
		default:
			p.Low, p.High, err = g.ends(quantity{p, false})
		}
		if p.Kind >= list && err == nil {
			p.Shortest, p.Longest, err = g.ends(quantity{p, true})
		}
		if err != nil {
			return g.program.ErrorAt(g.place, "%w", err)
		}
	}
	return nil
}

func (g *game) ends(q quantity) (low, high int64, err error) {
	known := g.limits[q]
	if known.low == nil || known.high == nil {
		return 0, 0, fmt.Errorf("%s needs a lower and an upper limit, as in 1 <= %[1]s <= 1e5", q)
	}
	if q.isLength {
		known.low = tighter(known.low, token.GTR, constant.MakeInt64(0), 0)
	}
	if constant.Compare(known.low, token.GTR, known.high) {
		return 0, 0, fmt.Errorf("the limits of %s are empty: from %s to %s", q, known.low, known.high)
	}
	low, _ = constant.Int64Val(known.low)
	high, _ = constant.Int64Val(known.high)
	return low, high, nil
}
