package funql

// Plan makes an executor plan intersections as it does in a large domain, and
// follow links backwards wherever it can.
func (x *Executor) Plan() { x.plans, x.backwardCost = true, 0 }

// Steps is the work that the last form took.
func (x *Executor) Steps() int { return baseSteps + stepsPerEntity*x.domain.Size() - x.budget }
