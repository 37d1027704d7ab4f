// Powers, inverses and logarithms of nimbers. Needs product.go.

package nim

// nimberGroupOrder is how many 64-bit nimbers are not 0. Under Product they
// form a cyclic group.
const nimberGroupOrder uint64 = 1<<64 - 1

// Power returns a multiplied n times under Product; Power(a, 0) is 1, even for
// a = 0. It takes O(log n) products, 128 at most.
func Power(a, n uint64) uint64 {
	power := uint64(1)
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = Product(power, a)
		}
		a = Product(a, a)
	}
	return power
}

// Inverse returns the nimber whose Product with a is 1. It costs one Power, and
// panics if a is 0.
func Inverse(a uint64) uint64 {
	if a == 0 {
		panic("nim: 0 has no inverse")
	}
	return Power(a, nimberGroupOrder-1)
}

// Log returns the smallest n with Power(base, n) == a. If there is none, ok is
// false. Any base will do, 0 too. It takes under 8,000 products, and a map of
// 2,589 entries.
//
// This is Pohlig and Hellman's method. The group's order is a product of
// distinct primes, and n is found modulo one after another.
func Log(base, a uint64) (n uint64, ok bool) {
	if a == 1 {
		return 0, true
	}
	if a == base {
		return 1, true
	}
	if a == 0 || base == 0 {
		return 0, false
	}
	modulus := uint64(1) // n is right modulo this, and below it
	for _, prime := range []uint64{3, 5, 17, 257, 641, 65537, 6700417} {
		// These powers lie in the subgroup that has prime elements.
		root, goal := Power(base, nimberGroupOrder/prime), Power(a, nimberGroupOrder/prime)
		if root == 1 {
			if goal != 1 {
				return 0, false
			}
			continue
		}
		missing := Product(goal, Power(root, prime-n%prime))
		n += modulus * nimberSubgroupLog(Power(root, modulus%prime), missing, prime)
		modulus *= prime
	}
	return n, true
}

// nimberSubgroupLog returns the n below order with Power(root, n) == goal, in
// a subgroup that root generates. It takes baby steps, then giant steps.
func nimberSubgroupLog(root, goal, order uint64) uint64 {
	stride := uint64(1)
	for stride*stride < order {
		stride++
	}
	exponents := make(map[uint64]uint64, stride)
	for n, power := uint64(0), uint64(1); n < stride; n++ {
		exponents[power] = n
		power = Product(power, root)
	}
	strideBack := Power(root, order-stride)
	for passed := uint64(0); ; passed += stride {
		if n, found := exponents[goal]; found {
			return passed + n
		}
		goal = Product(goal, strideBack)
	}
}
