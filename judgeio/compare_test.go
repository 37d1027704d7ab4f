package judgeio_test

import (
	"math"
	"math/big"
	"math/rand"
	"strconv"
	"strings"
	"testing"

	"github.com/impartial/impartial/judgeio"
)

// compareWithStandard reads text as words, as int64s and as uint64s, and wants
// what strings.Fields and strconv make of it, up to the first refusal.
func compareWithStandard(t *testing.T, text string, eachReader func(string, func(*judgeio.Reader))) {
	t.Helper()
	fields := strings.Fields(text)
	compare := func(read func(*judgeio.Reader) any, parse func(string) (any, error)) {
		eachReader(text, func(in *judgeio.Reader) {
			for i, field := range fields {
				var got any
				want, err := parse(field)
				if i%3 == 2 && !in.More() {
					t.Fatalf("no More before %q", field)
				}
				if message := refusal(func() { got = read(in) }); (message != "") != (err != nil) || err == nil && got != want {
					t.Fatalf("token %q: read %v, %q; want %v, %v", field, got, message, want, err)
				}
				if err != nil {
					return
				}
			}
			if in.More() {
				t.Fatalf("More after the end of %.80q", text)
			}
		})
	}
	compare(func(in *judgeio.Reader) any { return in.Word() }, func(field string) (any, error) { return field, nil })
	compare(func(in *judgeio.Reader) any { return in.Int64() }, func(field string) (any, error) { return strconv.ParseInt(field, 10, 64) })
	compare(func(in *judgeio.Reader) any { return in.Uint64() }, func(field string) (any, error) {
		if value, err := strconv.ParseInt(field, 10, 64); err == nil && value == 0 {
			return uint64(0), nil // "-0" too
		}
		return strconv.ParseUint(strings.TrimPrefix(field, "+"), 10, 64)
	})
}

var spaces = []string{" ", " ", " ", "\n", "\n", "\r\n", "\t", "  \n\n", "\u00a0", "\u3000", "\u0085"}

func randomToken(random *rand.Rand) string {
	token := []byte([]string{"", "", "", "", "", "-", "+", "00"}[random.Intn(8)])
	token = strconv.AppendUint(token, random.Uint64()>>random.Intn(64), 10)
	if random.Intn(8) == 0 {
		const odd = "/:x.-9\x00\x10\x80\xb5\xe3\xff"
		token[random.Intn(len(token))] = odd[random.Intn(len(odd))]
	}
	return string(token)
}

func TestRandomTextAtEveryCut(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for round := 0; round < 300; round++ {
		text := ""
		for i := 0; i < 4; i++ {
			text += spaces[random.Intn(len(spaces))] + randomToken(random)
		}
		compareWithStandard(t, text, eachCut)
	}
}

func whole(text string, check func(*judgeio.Reader)) {
	check(judgeio.NewReader(strings.NewReader(text)))
}

// In these tests a first token loads the buffer, so the second takes the fast path.

func TestEveryByteAtEveryPlace(t *testing.T) {
	for place := 0; place <= 20; place++ {
		for char := 0; char < 256; char++ {
			if text := []byte("0 123456789012345678901"[:place+3] + "1 "); char != 0x1a {
				text[place+2] = byte(char)
				compareWithStandard(t, string(text), whole)
			}
		}
	}
}

func TestNumbersAroundEveryLimit(t *testing.T) {
	limits := []*big.Int{big.NewInt(math.MaxInt64), new(big.Int).SetUint64(math.MaxUint64), new(big.Int).Lsh(big.NewInt(1), 65)}
	for power := big.NewInt(10); power.BitLen() < 90; power = new(big.Int).Mul(power, big.NewInt(10)) {
		limits = append(limits, power)
	}
	for _, limit := range limits {
		for offset := int64(-10); offset <= 10; offset++ {
			number := new(big.Int).Add(limit, big.NewInt(offset)).String()
			compareWithStandard(t, "0 "+number+" ", whole)
			compareWithStandard(t, "0 -"+number+" ", whole)
		}
	}
}

func TestTokensAcrossTheEndOfTheBuffer(t *testing.T) {
	for padding := 1<<16 - 60; padding <= 1<<16+2; padding++ {
		compareWithStandard(t, "0"+strings.Repeat(" ", padding)+"7 1234567890123456789\u30008 -45", whole)
	}
}

func FuzzReader(f *testing.F) {
	f.Add("0 1 -9223372036854775808\r\n18446744073709551615\u3000+010 12x", uint8(7))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		if strings.ContainsAny(text, "\uFEFF\x1a") {
			t.Skip("strings.Fields has no rule for these")
		}
		compareWithStandard(t, text, func(text string, check func(*judgeio.Reader)) {
			check(judgeio.NewReader(chunked{strings.NewReader(text), int(size) + 1}))
		})
	})
}

// chunked delivers at most size bytes at a time.
type chunked struct {
	source *strings.Reader
	size   int
}

func (c chunked) Read(data []byte) (int, error) { return c.source.Read(data[:c.size]) }
