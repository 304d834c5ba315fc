//go:build lpsolve

package lpsolve

/*
#cgo LDFLAGS: -llpsolve55 -lcolamd -lm -ldl
#include <lpsolve/lp_lib.h>
*/
import "C"

import (
	"errors"
	"fmt"
	"math"
	"time"
	"unsafe"

	"semparse/internal/questions/paper/graph"
)

// Available reports whether this build includes lp_solve.
const Available = true

// The relations of a row to its bound.
const (
	atMost  = C.LE
	atLeast = C.GE
	equal   = C.EQ
)

var errMemory = errors.New("lp_solve ran out of memory")

// A row is a linear constraint.
type row struct {
	columns  []C.int
	factors  []C.REAL
	relation C.int
	bound    C.REAL
}

// add gives the row a term. Columns count from 0 here, and from 1 in lp_solve.
func (r *row) add(column int, factor float64) {
	r.columns = append(r.columns, C.int(column+1))
	r.factors = append(r.factors, C.REAL(factor))
}

// A model maximises a linear objective over columns from 0 to 1.
type model struct {
	lp     *C.lprec
	values []float64 // of the columns, after solve
}

// newModel builds a model, which the caller must free.
func newModel(objective []float64, rows []row) (*model, error) {
	m := &model{lp: C.make_lp(0, C.int(len(objective))), values: make([]float64, len(objective))}
	if m.lp == nil {
		return nil, errMemory
	}
	C.set_verbose(m.lp, C.NEUTRAL)
	C.set_mip_gap(m.lp, C.FALSE, 1e-11)
	C.set_scaling(m.lp, C.SCALE_NONE) // every factor is 1 or −1
	C.set_add_rowmode(m.lp, C.TRUE)
	var goal row
	for column, score := range objective {
		goal.add(column, -score) // lp_solve minimises
		// The rows imply this bound, but stating it halves the simplex's time.
		C.set_upbo(m.lp, C.int(column+1), 1)
	}
	if C.set_obj_fnex(m.lp, C.int(len(objective)), &goal.factors[0], &goal.columns[0]) == C.FALSE || m.add(rows) != nil {
		m.free()
		return nil, errMemory
	}
	C.set_add_rowmode(m.lp, C.FALSE)
	return m, nil
}

func (m *model) free() { C.delete_lp(m.lp) }

func (m *model) add(rows []row) error {
	for _, r := range rows {
		if C.add_constraintex(m.lp, C.int(len(r.columns)), unsafe.SliceData(r.factors), unsafe.SliceData(r.columns), r.relation, r.bound) == C.FALSE {
			return errMemory
		}
	}
	return nil
}

// requireIntegers turns the relaxation into the integer program.
func (m *model) requireIntegers() {
	for column := range m.values {
		C.set_int(m.lp, C.int(column+1), C.TRUE)
	}
	C.set_bb_floorfirst(m.lp, C.BRANCH_CEILING)
}

// solve sets m.values, starting from the last basis. lp_solve counts time in
// whole seconds.
func (m *model) solve(limit time.Duration) (optimal bool, err error) {
	C.set_timeout(m.lp, C.long(math.Ceil(limit.Seconds())))
	switch status := C.solve(m.lp); status {
	case C.OPTIMAL, C.SUBOPTIMAL:
		C.get_variables(m.lp, (*C.REAL)(&m.values[0]))
		return status == C.OPTIMAL, nil
	case C.INFEASIBLE:
		return false, graph.ErrNoTree
	case C.TIMEOUT:
		return false, ErrTimeout
	default:
		return false, fmt.Errorf("lp_solve failed: %s", C.GoString(C.get_statustext(m.lp, status)))
	}
}
