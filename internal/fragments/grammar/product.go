package grammar

import "math"

// smallest is the least value that a Product holds without taking its log.
const smallest = 1e-200

// Product multiplies any number of probabilities without underflow, and takes few logs to do it.
type Product struct {
	value, log float64
}

// One is the empty product.
func One() Product { return Product{value: 1} }

// Mul multiplies the product by x.
func (p *Product) Mul(x float64) {
	if v := p.value * x; v > smallest && v < 1/smallest {
		p.value = v
		return
	}
	p.log += math.Log(p.value) + math.Log(x)
	p.value = 1
}

// MulLog multiplies the product by e to the power x.
func (p *Product) MulLog(x float64) { p.log += x }

// Log is the natural log of the product.
func (p *Product) Log() float64 { return p.log + math.Log(p.value) }

// Value is the product itself, which may underflow.
func (p *Product) Value() float64 {
	if p.log == 0 {
		return p.value
	}
	return math.Exp(p.Log())
}

// MulProduct multiplies the product by another.
func (p *Product) MulProduct(q Product) {
	p.Mul(q.value)
	p.log += q.log
}

// Power is x to a small power, faster than math.Pow.
func Power(x float64, n int32) float64 {
	result := 1.0
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			result *= x
		}
		x *= x
	}
	return result
}
