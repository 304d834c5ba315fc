package linear

import "math"

// The hidden layer has rectified linear units, whose outputs count +1 and -1 in turn. The first
// ones see a single vector, such as a phrase. The others see the sum of all of a candidate's vectors.
const (
	ownUnits = 16
	units    = 48
)

// A Row is what a feature adds to each unit, as signed bytes in steps of 1/rowSteps.
type Row [units]byte

const rowSteps = 128

func rowOf(exact *[units]float32) (row Row) {
	for k, x := range exact {
		row[k] = byte(int8(max(math.MinInt8, min(math.MaxInt8, math.Round(float64(x)*rowSteps)))))
	}
	return row
}

// Hidden is the input of each unit: a sum of rows. Each word holds four
// inputs of 16 bits, as digits that may be negative, so one addition serves four units.
type Hidden [units / 4]int64

func (r *Row) hidden() (h Hidden) {
	for k, x := range r {
		h[k/4] += int64(int8(x)) << (16 * (k % 4))
	}
	return h
}

// Add adds other inputs.
func (h *Hidden) Add(other *Hidden) {
	for i := range h {
		h[i] += other[i]
	}
}

// addRow adds a row as a Table holds it.
func (h *Hidden) addRow(row *[rowSize]byte) {
	for i := range h {
		h[i] += int64(littleEndian.Uint64(row[8*i:]))
	}
}

func (h *Hidden) inputs() (inputs [units]int16) {
	for i, word := range h {
		for k := range 4 {
			inputs[4*i+k] = int16(word)
			word = (word - int64(int16(word))) >> 16
		}
	}
	return inputs
}

func signOf(unit int) int { return 1 - 2*(unit%2) }

// score is the output of some units.
func (h *Hidden) score(from, to int) float64 { return h.through(h, from, to) }

// through is what a part of these inputs adds to the output of some units.
func (h *Hidden) through(part *Hidden, from, to int) float64 {
	all, own, sum := h.inputs(), part.inputs(), 0
	for k := from; k < to; k++ {
		if all[k] > 0 {
			sum += signOf(k) * int(own[k])
		}
	}
	return float64(sum) / rowSteps
}

// Whole is the output of the units that see a whole candidate.
func (h *Hidden) Whole() float64 { return h.score(ownUnits, units) }

// Shares divides the score of a candidate, hidden units and all, among the features of its vectors.
// A unit that is on is linear, so the shares add up to the score.
func (t *Table) Shares(vectors []*Vector) map[ID]float64 {
	var whole Hidden
	for _, v := range vectors {
		whole.Add(&v.Hidden)
	}
	shares := map[ID]float64{}
	for _, v := range vectors {
		for _, f := range v.Features {
			weight, row := t.entry(f.ID)
			shares[f.ID] += float64(f.Value) * float64(weight)
			if row == nil {
				continue
			}
			var own Hidden
			own.addRow(row)
			shares[f.ID] += whole.through(&own, ownUnits, units)
			if v.Closed {
				shares[f.ID] += v.Hidden.through(&own, 0, ownUnits)
			}
		}
	}
	return shares
}

// Score is that of a candidate with just these features.
func (t *Table) Score(features []Feature) (score float64) {
	var whole Hidden
	for _, f := range features {
		weight, row := t.entry(f.ID)
		score += float64(f.Value) * float64(weight)
		if row != nil {
			whole.addRow(row)
		}
	}
	return score + whole.Whole()
}
