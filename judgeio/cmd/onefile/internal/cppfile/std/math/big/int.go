// Package big stands in for the standard one in C++, without division. Its
// digits are decimal, so reading and printing take linear time.
package big

import "strconv"

const base, baseDigits = 1000000000, 9

// An Int never changes its limbs in place, so operands may be the receiver.
type Int struct {
	negative bool
	limbs    []int32 // the lowest first; the last is not 0
}

func (z *Int) set(negative bool, limbs []int32) *Int {
	n := len(limbs)
	for n > 0 && limbs[n-1] == 0 {
		n--
	}
	z.negative, z.limbs = negative && n > 0, limbs[:n]
	return z
}

func NewInt(x int64) *Int { return new(Int).SetInt64(x) }

func (z *Int) Set(x *Int) *Int { return z.set(x.negative, x.limbs) }
func (z *Int) Abs(x *Int) *Int { return z.set(false, x.limbs) }
func (z *Int) Neg(x *Int) *Int { return z.set(!x.negative, x.limbs) }

func (z *Int) SetInt64(x int64) *Int {
	size := uint64(x)
	if x < 0 {
		size = -size
	}
	return z.set(x < 0, []int32{int32(size % base), int32(size / base % base), int32(size / base / base)})
}

// SetString takes base 10: the translator refuses any other call.
func (z *Int) SetString(s string, _ int) (*Int, bool) {
	negative := s != "" && s[0] == '-'
	if negative || s != "" && s[0] == '+' {
		s = s[1:]
	}
	if s == "" {
		return nil, false
	}
	limbs := make([]int32, len(s)/baseDigits+1)
	for i := 0; i < len(s); i++ {
		if s[i]-'0' > 9 {
			return nil, false
		}
		at := (len(s) - 1 - i) / baseDigits
		limbs[at] = limbs[at]*10 + int32(s[i]-'0')
	}
	return z.set(negative, limbs), true
}

func (z *Int) String() string {
	if z == nil {
		return "<nil>"
	} else if len(z.limbs) == 0 {
		return "0"
	}
	top := len(z.limbs) - 1
	text := strconv.AppendInt(nil, int64(z.Sign())*int64(z.limbs[top]), 10)
	for i := top - 1; i >= 0; i-- {
		text = append(text, strconv.Itoa(base + int(z.limbs[i]))[1:]...)
	}
	return string(text)
}

func (z *Int) Int64() (x int64) {
	for i := len(z.limbs) - 1; i >= 0; i-- {
		x = x*base + int64(z.limbs[i])
	}
	return x * int64(z.Sign())
}

func (z *Int) Sign() int {
	if z.negative {
		return -1
	} else if len(z.limbs) == 0 {
		return 0
	}
	return 1
}

func (z *Int) Cmp(y *Int) int { return new(Int).Sub(z, y).Sign() }

func (z *Int) Sub(x, y *Int) *Int { return z.Add(x, &Int{!y.negative, y.limbs}) }

func (z *Int) Add(x, y *Int) *Int {
	if smaller(x.limbs, y.limbs) {
		x, y = y, x
	}
	sign, carry := int32(1), int32(0)
	if x.negative != y.negative {
		sign = -1
	}
	sum := make([]int32, len(x.limbs)+1)
	for i, limb := range x.limbs {
		if limb += carry; i < len(y.limbs) {
			limb += sign * y.limbs[i]
		}
		if carry = 0; limb < 0 || limb >= base {
			carry = sign
		}
		sum[i] = limb - carry*base
	}
	sum[len(x.limbs)] = carry
	return z.set(x.negative, sum)
}

func smaller(a, b []int32) bool {
	if len(a) != len(b) {
		return len(a) < len(b)
	}
	i := len(a) - 1
	for i >= 0 && a[i] == b[i] {
		i--
	}
	return i >= 0 && a[i] < b[i]
}

func (z *Int) Mul(x, y *Int) *Int {
	product := make([]int32, len(x.limbs)+len(y.limbs))
	for i, a := range x.limbs {
		carry := uint64(0)
		for j, b := range y.limbs {
			total := uint64(a)*uint64(b) + uint64(product[i+j]) + carry
			carry = total / base
			product[i+j] = int32(total - carry*base)
		}
		product[i+len(y.limbs)] = int32(carry)
	}
	return z.set(x.negative != y.negative, product)
}
