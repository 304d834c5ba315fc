// Package grammar holds the Pitman-Yor dependency grammar of Titov and Klementiev (2011), fully collapsed as in
// Rabinovich and Ghahramani (2014): its state, and the joint probability of a text with its analysis.
//
// An analysis cuts each tree into compartments. A compartment is one use of a fragment by a class, and every
// compartment but the tree's top one is an argument of the compartment above it, in one of that class's roles.
// SlowLogJoint is the definition; State keeps the same number up to date as the analysis changes.
package grammar

import (
	"errors"
	"fmt"

	"semparse/internal/fragments/pyp"
)

// MaxRoles is the most roles that a class may have: a set of them is one machine word.
const MaxRoles = 64

// Params are the model's hyperparameters.
type Params struct {
	Classes   pyp.Prior `yaml:"classes"`    // γ: α^prior, d^prior
	AlphaRoot float64   `yaml:"alpha_root"` // θ^rt
	AlphaArg  float64   `yaml:"alpha_arg"`  // θ_ct
	AlphaSyn  float64   `yaml:"alpha_syn"`  // φ_c
	DSyn      float64   `yaml:"d_syn"`
	AlphaEdge float64   `yaml:"alpha_edge"` // β_ct
	Roles     int32     `yaml:"roles"`      // T
	FirstArg  Beta      `yaml:"first_arg"`  // ψ_ct
	MoreArgs  Beta      `yaml:"more_args"`  // ψ+_ct
	Grow      float64   `yaml:"grow"`       // in H, the probability of one more dependent
	Smoothing float64   `yaml:"smoothing"`  // in H, added to every count
	Attach    bool      `yaml:"attach"`     // an argument picks its node of the fragment uniformly

	// Heads gives each class its own distribution over the root words of new fragments. With concentration 0
	// they come from the corpus distribution, as in the papers.
	Heads pyp.Prior `yaml:"heads"`
	// AlphaTrait is the concentration of a class's distributions over the traits of its head words; 0 ignores them.
	AlphaTrait float64 `yaml:"alpha_trait"`
}

// Beta is a Beta prior, as counts of imagined outcomes.
type Beta struct {
	Yes float64 `yaml:"present"`
	No  float64 `yaml:"absent"`
}

// Validate reports the first hyperparameter that is out of range.
func (p Params) Validate() error {
	const least, most = 1e-100, 1e9 // products of a few stay well inside float64
	type named struct {
		name  string
		value float64
	}
	positive := []named{
		{"classes.concentration", p.Classes.Concentration}, {"alpha_root", p.AlphaRoot}, {"alpha_arg", p.AlphaArg},
		{"alpha_syn", p.AlphaSyn}, {"alpha_edge", p.AlphaEdge}, {"smoothing", p.Smoothing}, {"grow", p.Grow},
		{"first_arg.present", p.FirstArg.Yes}, {"first_arg.absent", p.FirstArg.No},
		{"more_args.present", p.MoreArgs.Yes}, {"more_args.absent", p.MoreArgs.No},
	}
	for _, optional := range []named{{"heads.concentration", p.Heads.Concentration}, {"alpha_trait", p.AlphaTrait}} {
		if optional.value != 0 {
			positive = append(positive, optional)
		}
	}
	for _, v := range positive {
		if !(v.value >= least && v.value <= most) {
			return fmt.Errorf("%s must be between %g and %g, not %g", v.name, least, most, v.value)
		}
	}
	for _, v := range []named{{"classes.discount", p.Classes.Discount}, {"d_syn", p.DSyn}, {"heads.discount", p.Heads.Discount}, {"grow", p.Grow}} {
		if !(v.value >= 0 && v.value < 1) {
			return fmt.Errorf("%s must be at least 0 and below 1, not %g", v.name, v.value)
		}
	}
	if p.Roles < 1 || p.Roles > MaxRoles {
		return fmt.Errorf("roles must be between 1 and %d, not %d", MaxRoles, p.Roles)
	}
	if p.AlphaTrait > 0 && !p.LearnsHeads() {
		return errors.New("alpha_trait needs heads.concentration above 0")
	}
	return nil
}

// LearnsHeads reports whether each class has its own distribution over head words.
func (p *Params) LearnsHeads() bool { return p.Heads.Concentration > 0 }

func (p *Params) fragmentPrior() pyp.Prior {
	return pyp.Prior{Concentration: p.AlphaSyn, Discount: p.DSyn}
}
