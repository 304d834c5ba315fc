// Package grammar holds the Pitman-Yor dependency grammar of Titov and Klementiev (2011), fully collapsed as in
// Rabinovich and Ghahramani (2014): its state, and the joint probability of a text with its analysis.
//
// An analysis cuts each tree into compartments. A compartment is one use of a fragment by a class, and every
// compartment but the tree's top one is an argument of the compartment above it, in one of that class's roles.
// SlowLogJoint is the definition; State keeps the same number up to date as the analysis changes.
package grammar

import (
	"cmp"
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

	// WeakBase makes H draw each label and word by its share of the text, whatever is above it. Otherwise a label
	// depends on its head word, and a word on its label.
	WeakBase bool `yaml:"weak_base" config:"added"`
	// FixedOrder generates siblings in one order, by label and word, and so counts no orderings. The
	// probabilities of all trees then sum to less than 1.
	FixedOrder bool `yaml:"fixed_order" config:"added"`

	// Heads gives each class its own distribution over the root words of new fragments. With concentration 0
	// they come from the corpus distribution, as in the papers.
	Heads pyp.Prior `yaml:"heads"`
	// AlphaTrait is the concentration of a class's distributions over the traits of its head words; 0 ignores them.
	AlphaTrait float64 `yaml:"alpha_trait"`
	// ConjunctBonus is added to the log joint for each conjunct or appositive that is in the class of its head:
	// "monocytes and macrophages" are things of one kind.
	ConjunctBonus float64 `yaml:"conjunct_bonus" config:"added"`
}

// Beta is a Beta prior, as counts of imagined outcomes.
type Beta struct {
	Yes float64 `yaml:"present"`
	No  float64 `yaml:"absent"`
}

// Validate reports the first hyperparameter that is out of range.
func (p Params) Validate() error {
	// Products of a few of these stay well inside float64.
	positive := func(name string, x float64) error { return InRange(name, x, 1e-100, 1e9) }
	optional := func(name string, x float64) error {
		if x == 0 {
			return nil
		}
		return positive(name, x)
	}
	const belowOne = 0.999
	if p.AlphaTrait > 0 && !p.LearnsHeads() {
		return errors.New("alpha_trait needs heads.concentration above 0")
	}
	return cmp.Or(
		positive("classes.concentration", p.Classes.Concentration), InRange("classes.discount", p.Classes.Discount, 0, belowOne),
		positive("alpha_root", p.AlphaRoot), positive("alpha_arg", p.AlphaArg), positive("alpha_edge", p.AlphaEdge),
		positive("alpha_syn", p.AlphaSyn), InRange("d_syn", p.DSyn, 0, belowOne),
		InRange("roles", float64(p.Roles), 1, MaxRoles),
		positive("first_arg.present", p.FirstArg.Yes), positive("first_arg.absent", p.FirstArg.No),
		positive("more_args.present", p.MoreArgs.Yes), positive("more_args.absent", p.MoreArgs.No),
		InRange("grow", p.Grow, 1e-100, belowOne), positive("smoothing", p.Smoothing),
		optional("heads.concentration", p.Heads.Concentration), InRange("heads.discount", p.Heads.Discount, 0, belowOne),
		optional("alpha_trait", p.AlphaTrait), InRange("conjunct_bonus", p.ConjunctBonus, 0, 100),
	)
}

// InRange returns an error that names a setting, unless its value is from least to most.
func InRange(name string, value, least, most float64) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s must be between %g and %g, not %g", name, least, most, value)
}

// Places is the number of places that the last of k siblings can take among them.
// Its product from 1 to k counts their orderings.
func (p *Params) Places(k float64) float64 {
	if p.FixedOrder {
		return 1
	}
	return k
}

// LearnsHeads reports whether each class has its own distribution over head words.
func (p *Params) LearnsHeads() bool { return p.Heads.Concentration > 0 }

func (p *Params) fragmentPrior() pyp.Prior {
	return pyp.Prior{Concentration: p.AlphaSyn, Discount: p.DSyn}
}
