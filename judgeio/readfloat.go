package judgeio

import (
	"bytes"
	"strconv"
)

// Float64 reads a decimal number such as 3, -0.5 or 1e-9, rounded to the
// nearest float64. It refuses NaN, Inf, hexadecimal and overflow.
func (r *Reader) Float64() float64 {
	r.startToken()
	decimal := true
	// A bad token is read only as far as the message quotes it.
	for more := true; more && (decimal || len(r.token) <= maxQuotedBytes); {
		checked := len(r.token)
		more = r.extendToken()
		decimal = decimal && len(bytes.TrimLeft(r.token[checked:], "0123456789.+-eE")) == 0
	}
	value, err := strconv.ParseFloat(string(r.token), 64)
	if !decimal || (err != nil && err.(*strconv.NumError).Err == strconv.ErrSyntax) {
		r.failToken("is not a number")
	}
	if err != nil {
		r.failToken("is out of range for a float64")
	}
	return value
}
